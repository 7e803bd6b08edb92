import { Icon } from './Icon.tsx';

type WayInProps = { readonly title: string; readonly note: string } & (
  | { readonly href: string }
  | { readonly onClick: () => void }
);

/** A card that leads to a page, or opens a sheet of settings. */
export function WayIn({ title, note, ...way }: WayInProps) {
  const Card = 'href' in way ? 'a' : 'button';
  return (
    <Card className="card row apart way-in" {...way}>
      <span>
        <b>{title}</b> <span className="kit">{note}</span>
      </span>
      <Icon name={'href' in way ? 'next' : 'sliders'} />
    </Card>
  );
}
