import type { Army as ArmyFile } from 'affray';
import { plural } from '#ui';
import { useState } from 'react';
import { FileButton } from '../controls/Button.tsx';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { gameName } from '../question/games.tsx';
import { hrefOf } from '../shell/route.ts';
import type { Army } from '../store/database.ts';
import { Thread } from '../work/thread.ts';
import { keepArmy } from './keeping.ts';
import type { jobs } from './reader.thread.ts';
import url from './reader.thread.ts?thread';

/** Reads and writes users' files, which may be large. */
export const reader = new Thread<typeof jobs>(url);

export const keepFile = ({ title, game, units, skipped, notes }: ArmyFile, name: string): Promise<Army> =>
  keepArmy({ name: title ?? name, game, units, skipped, notes });

interface Progress {
  readonly reading?: string;
  readonly army?: Army;
  readonly error?: unknown;
}

export function useImport(game: string, onDone?: (army: Army) => void) {
  const [progress, setProgress] = useState<Progress>({});
  const read = async (files: File[]) => {
    const name = files.at(-1)!.name;
    setProgress({ reading: name });
    try {
      const army = await keepFile(await reader.run('army', files, game), name.replace(/\.\w+$/, ''));
      setProgress({ army });
      onDone?.(army);
    } catch (error) {
      setProgress({ error });
    }
  };
  return { ...progress, game, start: (files: File[]) => void read(files) };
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

export function ImportStatus({ importing: { reading, army, error, game } }: { importing: Importing }) {
  if (error !== undefined) return <Trouble error={error} title="Nothing was imported" />;
  if (!reading && !army) return undefined;
  const left = army?.skipped?.length ?? 0;
  return (
    <div role="status">
      <Notice kind={army && (left > 0 || army.game !== game) ? 'warning' : 'info'}>
        {army ? (
          <p>
            Imported {plural(army.units.length, 'unit')} into <a href={hrefOf('armies', [army.id])}>{army.name}</a>
            {left > 0 && `, and left out ${left}`}.
            {army.game !== game && ` It is for ${gameName(army.game)}: change the game to use it.`}
          </p>
        ) : (
          <p>Reading {reading}…</p>
        )}
      </Notice>
    </div>
  );
}
