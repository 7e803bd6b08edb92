// Everything that opens over the Odds screen. It is fetched when wanted, as the first answer needs none of it.
import type { Scenario, TraitRule } from 'affray';
import { type ReactNode, useState } from 'react';
import { figureTaken, InputError, type NotApplied, overlaid, parseTrait, same } from '#ui';
import { keepRules, keepTrait } from '../armies/house-rules.ts';
import { keepUnit } from '../armies/keeping.ts';
import { reader } from '../armies/reader.ts';
import { Button, FileButton } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { download } from '../controls/sharing.ts';
import { Sheet } from '../controls/Sheet.tsx';
import { changedOptions, HouseRulesForm } from '../forms/HouseRulesForm.tsx';
import { TraitSheet } from '../forms/TraitSheet.tsx';
import { withTrait } from '../forms/TraitTrial.tsx';
import { UnitForm } from '../forms/UnitForm.tsx';
import { ask } from '../question/asking.ts';
import { type Question, withUnit } from '../question/edits.ts';
import { fightsOf } from '../question/examples.ts';
import { ruledBy } from '../question/links.ts';
import { staying } from '../shell/route.ts';
import { saving, useHouseRules } from '../store/database.ts';
import { UnitPicker, type Vacancy } from './UnitPicker.tsx';

export type Opening =
  | { readonly sheet: 'examples' | 'rules' }
  | { readonly sheet: 'unit'; readonly index: number }
  | { readonly sheet: 'trait'; readonly trait: NotApplied }
  | ({ readonly sheet: 'pick' } & Vacancy);

interface Props {
  readonly question: Question;
  /** The answer in a line, so that it can be seen to follow. */
  readonly glance: ReactNode;
  readonly onClose: () => void;
}

function UnitSheet({ question, index, glance, onClose }: Props & { index: number }) {
  const { ruleset, scenario } = question;
  const unit = scenario.units[index];
  const [keptIn, setKeptIn] = useState<string>();
  if (!unit) return undefined;
  return (
    <Sheet title={unit.name} footer={glance} done onClose={onClose}>
      <UnitForm
        lore={{ ruleset, own: scenario.traits, options: scenario.options }}
        value={unit}
        onChange={(changed) => ask(withUnit(question, unit.name, changed), `unit ${index}`)}
      />
      <div className="row">
        <Button icon="armies" onClick={() => saving(keepUnit(question.scenario, unit).then(setKeptIn))}>
          Keep in my armies
        </Button>
        <span className="muted small" role="status">
          {keptIn && `Kept in ${keptIn}.`}
        </span>
      </div>
    </Sheet>
  );
}

function RulesSheet({ question: { ruleset, scenario }, glance, onClose }: Props) {
  const stored = useHouseRules(ruleset.id);
  const [first] = useState(scenario.options);
  // An option that is as the game has it is kept only if it was put back here.
  const keep = () => {
    const putBack = Object.keys(changedOptions(ruleset, first)).map((key) => [key, undefined]);
    const options = { ...Object.fromEntries(putBack), ...changedOptions(ruleset, scenario.options) };
    saving(keepRules(ruleset, { options, traits: scenario.traits }));
  };
  const keepIfOwn = (trait: TraitRule, earlier: TraitRule) => {
    if (stored?.traits.some((each) => same(each, earlier))) saving(keepTrait(ruleset, trait, earlier));
  };
  return (
    <Sheet title="Options and traits" footer={glance} done onClose={onClose}>
      <HouseRulesForm
        ruleset={ruleset}
        value={scenario}
        scenario={scenario}
        onChange={(rules) => ask({ ...scenario, ...rules }, 'rules')}
        onEdit={keepIfOwn}
      />
      <div className="row">
        <Button onClick={keep}>Keep as my house rules</Button>
        {stored && <Button onClick={() => ask(ruledBy(scenario, stored))}>Use my house rules</Button>}
      </div>
    </Sheet>
  );
}

function DefineSheet({ question: { ruleset, scenario }, trait, onClose }: Props & { trait: NotApplied }) {
  const save = (defined: TraitRule, givenTo: readonly string[]) => {
    if (figureTaken(defined) && parseTrait(trait.trait).value === undefined)
      throw new InputError([{ path: ['effects'], message: `${trait.trait} has no figure for X to stand for` }]);
    ask({ ...withTrait(scenario, defined, givenTo), ...overlaid(scenario, { options: {}, traits: [defined] }) });
    saving(keepTrait(ruleset, defined));
  };
  return (
    <TraitSheet
      ruleset={ruleset}
      trait={{ name: trait.trait, text: trait.text }}
      rules={scenario}
      scenario={scenario}
      onSave={save}
      onClose={onClose}
    />
  );
}

function ExamplesSheet({ question: { ruleset, scenario }, onClose }: Props) {
  const [error, setError] = useState<unknown>();
  const open = (loading: Promise<Scenario>) => {
    const stayed = staying();
    loading.then((loaded) => stayed() && ask(loaded)).then(onClose, setError);
  };
  const footer = (
    <>
      <FileButton onFiles={([file]) => open(reader.run('question', file!))}>Open a file</FileButton>
      <Button
        icon="download"
        onClick={() => download('question.json', JSON.stringify(scenario, undefined, 2), 'application/json')}
      >
        Save my question
      </Button>
    </>
  );
  return (
    <Sheet title={`Examples for ${ruleset.name}`} footer={footer} onClose={onClose}>
      {error !== undefined && <Trouble error={error} title="That could not be opened" />}
      <ul className="menu">
        {fightsOf(ruleset.id).map((example) => (
          <li key={example.name}>
            <button type="button" onClick={() => open(example.load())}>
              <b>{example.title}</b> {example.onTable && <span className="kit">On a table</span>}
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

export default function Sheets({ opening, ...props }: Props & { opening: Opening }) {
  if (opening.sheet === 'pick') return <UnitPicker {...props} vacancy={opening} />;
  if (opening.sheet === 'unit') return <UnitSheet {...props} index={opening.index} />;
  if (opening.sheet === 'trait') return <DefineSheet {...props} trait={opening.trait} />;
  return opening.sheet === 'rules' ? <RulesSheet {...props} /> : <ExamplesSheet {...props} />;
}
