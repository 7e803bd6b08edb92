import type { Ruleset } from 'affray';
import { LIMITS, type Point, scenarioField } from '#ui';
import { Button, FileButton } from '../../controls/Button.tsx';
import { Switch, TextBox } from '../../controls/inputs.tsx';
import { messageOf } from '../../controls/Notice.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import { toast } from '../../controls/toast.tsx';
import { FieldGrid } from '../../forms/FieldInput.tsx';
import { unusedName } from '../../forms/values.ts';
import type { Picture } from '../board/Mat.tsx';
import { BARE_MISSION, terrainOf, withMission } from './draft.ts';
import type { Drafting } from './useDrafting.ts';

export interface PanelProps {
  readonly ruleset: Ruleset;
  readonly drafting: Drafting;
  /** The place in the middle of the view. */
  readonly middle: () => Point;
}

async function pictureOf(file: File, width: number): Promise<Picture> {
  if (file.size > LIMITS.importBytes) throw new Error(`${file.name} is too large: the limit for a picture is 200 MB.`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    // A copy, as the file itself may be moved or changed later.
    return {
      file: new Blob([await file.arrayBuffer()], { type: file.type }),
      x: 0,
      y: 0,
      width,
      shape: image.naturalHeight / image.naturalWidth,
    };
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can show.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

interface TablePanelProps extends PanelProps {
  readonly picture: Picture | undefined;
  readonly onPicture: (picture: Picture | undefined) => void;
}

export function TablePanel({
  ruleset,
  drafting: { draft, change, choose },
  middle,
  picture,
  onPicture,
}: TablePanelProps) {
  const unit = ruleset.map === 'hexes' ? 'hexes' : 'inches';
  const size = draft.table?.size;
  const { turns, objectives, deployment, scoring } = draft.mission ?? BARE_MISSION;
  const resize = (to: Point | undefined) =>
    change({ ...draft, table: { terrain: terrainOf(draft), ...(to && { size: to }) } });
  const addObjective = () => {
    change(
      withMission(draft, {
        objectives: [
          ...objectives,
          {
            name: unusedName(
              'Objective',
              objectives.map(({ name = '' }) => ({ name })),
            ),
            at: middle(),
            points: 1,
          },
        ],
      }),
    );
    choose({ kind: 'objective', index: objectives.length });
  };
  const slide = (key: 'x' | 'y' | 'width', label: string) => (
    <Stepper
      label={label}
      step={0.5}
      min={key === 'width' ? 1 : -1000}
      max={1000}
      value={picture![key]}
      onChange={(value) => onPicture({ ...picture!, [key]: value })}
    />
  );
  return (
    <>
      <TextBox label="Title" value={draft.title ?? ''} onChange={(title) => change({ ...draft, title })} />
      <Switch
        label="The table has edges"
        value={size !== undefined}
        onChange={(has) => resize(has ? [48, 48] : undefined)}
      />
      <div className="table-pair">
        {size && (
          <Stepper
            label={`Width in ${unit}`}
            min={4}
            max={1000}
            value={size[0]}
            onChange={(width) => resize([width, size[1]])}
          />
        )}
        {size && (
          <Stepper
            label={`Depth in ${unit}`}
            min={4}
            max={1000}
            value={size[1]}
            onChange={(depth) => resize([size[0], depth])}
          />
        )}
        <Stepper
          label="Turns"
          min={1}
          max={100}
          value={turns}
          onChange={(count) => change(withMission(draft, { turns: count }))}
        />
      </div>
      {draft.mission && (
        <>
          <h2 className="eyebrow">Scoring</h2>
          <FieldGrid
            fields={scenarioField(ruleset).fields!['mission']!.fields!['scoring']!.fields!}
            values={scoring}
            onChange={(values) => change(withMission(draft, { scoring: { ...scoring, ...values } }))}
          />
        </>
      )}
      <div className="row">
        <Button icon="flag" onClick={addObjective}>
          Add an objective
        </Button>
        {deployment && (
          <Button onClick={() => change(withMission(draft, { deployment: undefined }))}>
            Clear the deployment zones
          </Button>
        )}
      </div>
      <h2 className="eyebrow">A map underneath</h2>
      <div className="row">
        <FileButton
          accept="image/*"
          onFiles={([file]) =>
            void pictureOf(file!, size?.[0] ?? 36).then(onPicture, (error: unknown) => toast(messageOf(error)))
          }
        >
          Choose a picture
        </FileButton>
        {picture && <Button kind="danger" icon="bin" label="Remove the picture" onClick={() => onPicture(undefined)} />}
      </div>
      {picture && (
        <div className="table-pair">
          {slide('width', `Map width in ${unit}`)}
          {slide('x', 'Its left edge')}
          {slide('y', 'Its bottom edge')}
        </div>
      )}
    </>
  );
}
