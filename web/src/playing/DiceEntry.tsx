import { type CSSProperties, useState } from 'react';
import { listed, plural, type Thrown, type WaitingForRoll } from '#ui';
import { Button } from '../controls/Button.tsx';
import { TextBox } from '../controls/inputs.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { Die } from './Die.tsx';

interface Props {
  readonly roll: WaitingForRoll;
  readonly onRoll: (thrown: Thrown) => void;
}

/** A die with more faces than this is typed, not tapped. */
const MOST_KEYS = 20;

/** Few rows, so that a phone shows the whole keypad and what it is for. */
const keysAcross = (faces: number) => (faces <= 6 ? 6 : Math.ceil(faces / Math.ceil(faces / 7)));

/** "3 5 6", "3,5,6" or, where every face is one digit, "356". */
function facesIn(typed: string, { faces }: WaitingForRoll): number[] {
  const single = faces.every((face) => face >= 0 && face < 10);
  return (typed.match(single ? /[^\s,.;]/g : /[^\s,.;]+/g) ?? []).map(Number);
}

function Faces({ roll, onRoll }: Props) {
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const thrown = facesIn(typed, roll);
  const stray = thrown.some((face) => !roll.faces.includes(face));
  const complete = !stray && thrown.length === roll.dice;
  const miscounted = thrown.length > roll.dice || (tried && !complete);
  const wrong = stray
    ? `This die shows ${roll.faces[0]} to ${roll.faces.at(-1)}.`
    : miscounted
      ? `That is ${plural(thrown.length, 'die', 'dice')}, not ${roll.dice}.`
      : undefined;
  const type = (text: string) => {
    setTried(false);
    setTyped(text);
  };
  const submit = (faces: number[]) => {
    type('');
    onRoll(faces);
  };
  const lastDie = !stray && thrown.length + 1 === roll.dice;
  const tap = (face: number) => (lastDie ? submit([...thrown, face]) : type(`${typed.trim()} ${face}`.trim()));
  const { length } = roll.faces;
  return (
    <>
      {length <= MOST_KEYS && (
        <div
          className="keypad"
          role="group"
          aria-label="Tap each die"
          data-repeats={!lastDie || undefined}
          style={{ '--keys': keysAcross(length) } as CSSProperties}
        >
          {roll.faces.map((face) => (
            <button type="button" key={face} onClick={() => tap(face)}>
              <Die face={face} sides={Math.max(...roll.faces) === length ? length : 0} />
            </button>
          ))}
        </div>
      )}
      <form
        className="typed-dice"
        onSubmit={(event) => {
          event.preventDefault();
          if (complete) submit(thrown);
          else setTried(true);
        }}
      >
        <TextBox
          label={
            roll.dice === 1 ? 'Tap the face, or type it' : `Tap or type the faces: ${thrown.length} of ${roll.dice}`
          }
          inputMode="decimal"
          enterKeyHint="done"
          value={typed}
          wrong={wrong}
          onChange={type}
        />
        {roll.dice > 1 && (
          <Button
            icon="back"
            label="Take back the last die"
            data-repeats
            disabled={!typed}
            onClick={() => type(thrown.slice(0, -1).filter(Number.isFinite).join(' '))}
          />
        )}
        <Button type="submit" icon="check" label="Use these dice" />
      </form>
    </>
  );
}

function Count({ roll, onRoll }: Props) {
  const total = roll.counts === 'total';
  const [least, most] = total
    ? [roll.dice * Math.min(...roll.faces), roll.dice * Math.max(...roll.faces)]
    : [0, roll.dice];
  const [count, setCount] = useState(Math.floor((least + most) / 2));
  const [showing, setShowing] = useState(Object.fromEntries(roll.special.map(({ faces }) => [String(faces[0]), 0])));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onRoll(roll.special.length > 0 ? { count, showing } : { count });
      }}
    >
      <Stepper
        label={total ? 'Total of the dice' : 'Successes'}
        value={count}
        min={least}
        max={most}
        onChange={setCount}
      />
      {roll.special.map(({ faces }) => (
        <Stepper
          key={faces[0]}
          label={`Dice showing ${listed(faces.map(String), 'or')}`}
          value={showing[String(faces[0])] ?? 0}
          max={roll.dice}
          onChange={(shown) => setShowing({ ...showing, [String(faces[0])]: shown })}
        />
      ))}
      <Button type="submit" kind="primary">
        Use this {total ? 'total' : 'count'}
      </Button>
    </form>
  );
}

interface DiceEntryProps {
  readonly roll: WaitingForRoll;
  /** With nothing, the app is to roll. */
  readonly onRoll: (thrown?: Thrown) => void;
  readonly realOnly?: boolean;
  /** Changes whenever the game does. What is half entered then goes, as it was for another roll. */
  readonly moment: string | number;
}

/** Real dice, as faces or as a count, or else the app's own. A tap on the last die makes the roll. */
export function DiceEntry({ roll, onRoll, realOnly = false, moment }: DiceEntryProps) {
  const [wantsCount, setWantsCount] = useState(false);
  const countable = roll.dice > 1 && roll.counts !== 'nothing';
  const counting = wantsCount && countable;
  const Entry = counting ? Count : Faces;
  return (
    <div className="stack">
      <Entry key={moment} roll={roll} onRoll={onRoll} />
      <div className="row">
        {!realOnly && (
          <Button kind={counting ? undefined : 'primary'} icon="dice" className="grow" onClick={() => onRoll()}>
            Roll for me
          </Button>
        )}
        {countable && (
          <Button className="grow" onClick={() => setWantsCount(!counting)}>
            {counting ? 'Give the faces' : `Give the ${roll.counts === 'total' ? 'total' : 'count'}`}
          </Button>
        )}
      </div>
    </div>
  );
}
