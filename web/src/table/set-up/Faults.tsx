import type { Fault, Thing } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Notice, sentence } from '../../controls/Notice.tsx';

const MOST_LISTED = 6;

/** The first fault of each thing: a unit that is dropped on a rock has one for every model. */
export const firstOfEach = (faults: readonly Fault[]): Fault[] =>
  faults.filter(
    ({ thing }, place) =>
      !thing ||
      faults.findIndex((each) => each.thing?.kind === thing.kind && each.thing.index === thing.index) === place,
  );

interface FaultsProps {
  readonly faults: readonly Fault[];
  readonly chosen: Thing | undefined;
  readonly onShow: (thing: Thing) => void;
}

/** Why a set-up cannot be played, with a way to each thing that is wrong. */
export function Faults({ faults, chosen, onShow }: FaultsProps) {
  const listed = firstOfEach(faults);
  return (
    <Notice kind={faults.some(({ thing }) => thing) ? 'error' : 'info'} title="Before you can play">
      {listed.slice(0, MOST_LISTED).map(({ text, thing }, index) => (
        <div key={index} className="table-fault">
          <p className="grow">{sentence(text)}</p>
          {thing && (thing.kind !== chosen?.kind || thing.index !== chosen.index) && (
            <Button onClick={() => onShow({ ...thing, part: undefined })}>Mend</Button>
          )}
        </div>
      ))}
      {listed.length > MOST_LISTED && <p>… and {listed.length - MOST_LISTED} more.</p>}
    </Notice>
  );
}
