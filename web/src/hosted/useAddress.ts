import { useEffect, useState } from 'react';

/** Where other devices reach the host that serves this page. It is `null` if that hosts no games, or cannot be reached. */
export function useAddress(): string | null | undefined {
  const [address, setAddress] = useState<string | null>();
  useEffect(() => {
    fetch('host.json')
      .then((response) => response.json())
      .then(
        (host: { address?: string }) => setAddress(host.address ?? null),
        () => setAddress(null),
      );
  }, []);
  return address;
}
