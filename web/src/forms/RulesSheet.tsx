import type { Ruleset } from 'affray';
import { useState } from 'react';
import { Button, FileButton } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { download } from '../controls/sharing.ts';
import { Sheet } from '../controls/Sheet.tsx';
import { HouseRulesForm, type Ruled } from './HouseRulesForm.tsx';

interface Props {
  readonly title: string;
  readonly ruleset: Ruleset;
  readonly value: Ruled;
  /** What Export writes, and the end of its file's name. */
  readonly exported: Partial<Ruled>;
  readonly name: string;
  readonly unsaved?: string | undefined;
  readonly onChange: (changed: Ruled) => void | Promise<void>;
  /** Gives the rules as a house-rules file would leave them. */
  readonly read: (file: File) => Promise<Ruled>;
  readonly onClose: () => void;
}

/** Options and traits to change, import or export. */
export function RulesSheet({ title, ruleset, value, exported, name, unsaved, onChange, read, onClose }: Props) {
  const [error, setError] = useState<unknown>();
  const change = async (changed: Ruled) => {
    setError(undefined);
    await onChange(changed);
  };
  const text = JSON.stringify({ version: 1, game: ruleset.id, ...exported }, undefined, 2);
  const footer = (
    <>
      {(error ?? unsaved) !== undefined && <Trouble error={error ?? unsaved} />}
      <FileButton onFiles={([file]) => void read(file!).then(change).catch(setError)}>Import</FileButton>
      <Button icon="download" onClick={() => download(`${ruleset.id}-${name}.json`, text)}>
        Export
      </Button>
    </>
  );
  return (
    <Sheet title={title} footer={footer} done unsaved={unsaved} onClose={onClose}>
      <HouseRulesForm ruleset={ruleset} value={value} onChange={(changed) => void change(changed).catch(setError)} />
    </Sheet>
  );
}
