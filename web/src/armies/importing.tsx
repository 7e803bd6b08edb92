import { type ReactNode, useState } from 'react';
import { filesNeeded, listed, plural } from '#ui';
import { FileButton } from '../controls/Button.tsx';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { gameName } from '../question/games.tsx';
import { hrefOf, staying } from '../shell/route.ts';
import type { Played, Stored, StoredArmy } from '../store/records.ts';
import { keepFile } from './keeping.ts';
import { reader } from './reader.ts';

/** The files that an army's import lacked, in words; or nothing. */
export const needsOf = ({ notes = [] }: StoredArmy): string => filesNeeded(notes);

interface Progress {
  readonly reading?: string;
  readonly error?: unknown;
  /** The last files that could be read. They outlive a failed attempt to add to them. */
  readonly done?: {
    readonly files: readonly File[];
    /** Nothing is stored while every unit waits for a file. */
    readonly army?: Stored<'armies'>;
    readonly needs: string;
  };
}

/** Files are read for this game, unless they say that they are for another. */
export function useImport({ game, system }: Played, onDone?: (army: StoredArmy) => void) {
  const [progress, setProgress] = useState<Progress>({});
  const read = async (picked: readonly File[], earlier?: Progress['done']) => {
    const files = [...(earlier?.files ?? []), ...picked];
    const stayed = staying();
    setProgress({ reading: picked.at(-1)!.name });
    try {
      const found = await reader.run('army', files, { game, system });
      const file = found.game === game ? { ...found, system } : found;
      const army = found.units.length > 0 ? await keepFile(file, files[0]!.name, earlier?.army) : earlier?.army;
      setProgress({ done: { files, army, needs: filesNeeded(found.notes) } });
      if (army && stayed()) onDone?.(army);
    } catch (error) {
      setProgress({ error, done: earlier });
    }
  };
  return {
    ...progress,
    game,
    start: (files: File[]) => void read(files),
    /** Reads the last import again with these files too, as a phone makes it hard to pick two at once. */
    add: (files: File[]) => void read(files, progress.done),
  };
}

type Importing = ReturnType<typeof useImport>;

export function ImportButton({ importing, kind }: { importing: Importing; kind?: 'primary' | undefined }) {
  // No `accept`: phones grey out the extensions that they do not know, such as .rosz.
  return (
    <FileButton kind={kind} multiple onFiles={importing.start}>
      Import an army
    </FileButton>
  );
}

export function Incomplete({ army, children }: { army: StoredArmy; children?: ReactNode }) {
  const needs = needsOf(army);
  if (!needs) return undefined;
  return (
    <Notice kind="warning" title={`${army.name} is incomplete`}>
      <p>
        It was imported without {needs}, so{' '}
        {army.units.some((unit) => unit['imported-without'])
          ? 'its units may lack classes, weapons or rules, and their odds may be wrong'
          : 'some units were left out'}
        .
      </p>
      {children}
    </Notice>
  );
}

export function ImportStatus({ importing: { reading, done, error, add, game } }: { importing: Importing }) {
  if (!reading && !done && error === undefined) return undefined;
  const army = done?.army;
  const adding = (
    <div className="row">
      <FileButton kind="primary" multiple onFiles={add}>
        Add the missing file
      </FileButton>
    </div>
  );
  const left = army?.skipped?.map(({ name }) => name) ?? [];
  return (
    <div className="stack" role="status">
      {reading && <Notice>Reading {reading}…</Notice>}
      {error !== undefined && <Trouble error={error} title="Nothing was imported" />}
      {army && error === undefined && (
        <Notice kind={left.length > 0 ? 'warning' : 'info'} news={done}>
          <p>
            Imported {plural(army.units.length, 'unit')} into <a href={hrefOf('armies', [army.id])}>{army.name}</a>
            {left.length > 0 && `, and left out ${left.length > 3 ? left.length : listed(left)}`}.
            {army.game !== game && ` It is for ${gameName(army.game)}.`}
          </p>
        </Notice>
      )}
      {army && <Incomplete army={army}>{adding}</Incomplete>}
      {done && !army && (
        <Notice kind="warning" title="A file is missing" news={done}>
          <p>
            No unit of {done.files[0]!.name} can be read without {done.needs}.
          </p>
          {adding}
        </Notice>
      )}
    </div>
  );
}
