/** Says what a browser withholds from a plain address: this page's own, unless another is given. */
export function PlainHttp({ address }: { address?: string | undefined }) {
  if (address ? address.startsWith('https:') : isSecureContext) return undefined;
  return (
    <p className="muted small">
      This address is plain HTTP. Every screen works, but these need HTTPS: using the app offline or installing it,
      copying and sharing with one tap, lasting storage, and privacy from others on the network.
    </p>
  );
}
