import type { Ruleset } from 'affray';
import { Button } from '../../controls/Button.tsx';
import { Switch, TextBox } from '../../controls/inputs.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import { FieldGrid, FormSetting } from '../../forms/FieldInput.tsx';
import { Fold } from '../../forms/Fold.tsx';
import { StateForm } from '../../forms/StateForm.tsx';
import { UnitForm } from '../../forms/UnitForm.tsx';
import { fieldsWhere, summaryOf } from '../../forms/values.ts';
import { type Piece, terrainOf, withEdited, withMission, withPiece } from './draft.ts';
import type { Drafting } from './useDrafting.ts';

interface ChosenProps {
  readonly ruleset: Ruleset;
  readonly drafting: Drafting;
  /** Whether a unit must stay on its side. */
  readonly keepsSide?: boolean;
}

function PieceForm({ ruleset, drafting: { draft, chosen, change } }: ChosenProps) {
  const piece = terrainOf(draft)[chosen!.index]!;
  const { name, height, outline, ...own } = piece;
  const edit = (changed: Piece) => change(withPiece(draft, chosen!.index, changed));
  const objectives = draft.mission?.objectives ?? [];
  const others = objectives.filter(({ terrain }) => terrain !== name);
  return (
    <>
      <p className="muted small">{ruleset.guides?.terrain[piece.kind]?.help}</p>
      <TextBox label="Name" value={name} onChange={(typed) => edit({ ...piece, name: typed })} />
      <Stepper
        label="Height"
        step={0.5}
        max={100}
        value={height}
        onChange={(inches) => edit({ ...piece, height: inches })}
      />
      <FieldGrid
        fields={ruleset.fields.terrain}
        values={own}
        onChange={(values) => edit({ name, kind: piece.kind, ...values, height, outline })}
      />
      <Switch
        label="An objective"
        value={others.length < objectives.length}
        onChange={(is) =>
          change(withMission(draft, { objectives: is ? [...others, { terrain: name, points: 1 }] : others }))
        }
      />
    </>
  );
}

function ObjectiveForm({ drafting: { draft, chosen, change } }: ChosenProps) {
  const { objectives } = draft.mission!;
  const objective = objectives[chosen!.index]!;
  const edit = (changes: Partial<typeof objective>) =>
    change(withMission(draft, { objectives: objectives.with(chosen!.index, { ...objective, ...changes }) }));
  return (
    <>
      <TextBox label="Name" value={objective.name ?? ''} onChange={(name) => edit({ name })} />
      <Stepper label="Points" min={1} value={objective.points} onChange={(points) => edit({ points })} />
    </>
  );
}

function PlacedUnitForm({ ruleset, keepsSide, drafting: { draft, chosen, singly, change, setSingly } }: ChosenProps) {
  const unit = draft.units[chosen!.index]!;
  const edit = (changes: Partial<typeof unit>) => change(withEdited(draft, chosen!.index, { ...unit, ...changes }));
  const unmeasured = fieldsWhere(ruleset.fields.state, (_, field) => !field.measured);
  return (
    <>
      {!keepsSide && <TextBox label="Side" value={unit.side} onChange={(side) => edit({ side })} />}
      {unit.at!.length > 1 && <Switch label="Drag one model at a time" value={singly} onChange={setSingly} />}
      <Fold title="How it starts" note={summaryOf(unmeasured, unit.state).join(' · ') || 'Fresh'}>
        <FormSetting value={{ game: draft.game, units: draft.units.map(({ name }) => name) }}>
          <StateForm fields={unmeasured} values={unit.state} onChange={(state) => edit({ state })} />
        </FormSetting>
      </Fold>
      <UnitForm lore={{ ruleset, own: draft.traits }} value={unit} placesModels onChange={edit} />
    </>
  );
}

const FORMS = {
  unit: ['Unit', PlacedUnitForm],
  piece: ['Terrain', PieceForm],
  objective: ['Objective', ObjectiveForm],
} as const;

/** The thing that has been picked on a table that is being set up. */
export function Chosen(props: ChosenProps) {
  const { draft, chosen, choose, wheel, discard } = props.drafting;
  const [heading, Form] = FORMS[chosen!.kind];
  return (
    <>
      <div className="table-unit">
        <h2>{(chosen!.kind === 'unit' && draft.units[chosen!.index]!.name) || heading}</h2>
        <Button kind="quiet" icon="check" onClick={() => choose(undefined)}>
          Done
        </Button>
      </div>
      <div className="table-tools">
        {(chosen!.kind === 'unit' || (chosen!.kind === 'piece' && props.ruleset.map !== 'hexes')) && (
          <>
            <Button data-repeats onClick={() => wheel(1)}>
              Turn left
            </Button>
            <Button data-repeats onClick={() => wheel(-1)}>
              Turn right
            </Button>
          </>
        )}
        <Button kind="danger" icon="bin" onClick={discard}>
          Remove
        </Button>
      </div>
      <Form {...props} />
    </>
  );
}
