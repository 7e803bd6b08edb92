import type { Scenario } from 'affray';
import type { Seating } from '#ui';
import { type ReactNode, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import type { Picture } from './board/Mat.tsx';
import { begin, PEOPLE } from './records.ts';
import { Choices } from '../controls/inputs.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { capital } from './play/words.ts';

const PLAYERS = [
  { value: undefined, label: 'A person' },
  { value: 'greedy', label: 'Easy bot' },
  { value: 'bot', label: 'The bot' },
] as const;

const DICE = [
  { value: false, label: 'Rolled for me' },
  { value: true, label: 'I roll or type each' },
];

/** Who plays each side, and how the dice are thrown. */
export function Seats({
  sides,
  seating,
  onChange,
}: {
  sides: readonly string[];
  seating: Seating;
  onChange: (seating: Seating) => void;
}) {
  const bots = new Map(Object.entries(seating.bots));
  const seat = (side: string, player: Seating['bots'][string] | undefined) => {
    const others = [...bots].filter(([name]) => name !== side);
    onChange({ ...seating, bots: Object.fromEntries(player ? [...others, [side, player]] : others) });
  };
  return (
    <div className="stack">
      {sides.map((side) => (
        <Choices
          key={side}
          label={`${capital(side)} is played by`}
          options={PLAYERS}
          value={bots.get(side)}
          onChange={(player) => seat(side, player)}
        />
      ))}
      {sides.some((side) => bots.get(side) === 'bot') && (
        <Stepper
          label="The bot's strength"
          help="A stronger bot thinks for longer."
          min={1}
          max={10}
          value={seating.strength}
          onChange={(strength) => onChange({ ...seating, strength })}
        />
      )}
      <Choices
        label="Dice"
        options={DICE}
        value={seating.rollByHand}
        onChange={(rollByHand) => onChange({ ...seating, rollByHand })}
      />
    </div>
  );
}

interface StartSheetProps {
  readonly scenario: Scenario;
  readonly picture?: Picture | undefined;
  readonly children?: ReactNode;
  readonly onClose: () => void;
}

/** The last step before a game. At first, a person plays the first side and the bot the rest. */
export function StartSheet({ scenario, picture, children, onClose }: StartSheetProps) {
  const sides = [...new Set(scenario.units.map(({ side }) => side))];
  const [seating, setSeating] = useState<Seating>({
    ...PEOPLE,
    bots: Object.fromEntries(sides.slice(1).map((side) => [side, 'bot'])),
  });
  const [trouble, setTrouble] = useState<unknown>();
  const footer = (
    <>
      {children}
      <Button kind="primary" icon="play" onClick={() => void begin(scenario, seating, picture).catch(setTrouble)}>
        Start the game
      </Button>
    </>
  );
  return (
    <Sheet title={scenario.title ?? 'A new game'} footer={footer} onClose={onClose}>
      {scenario.description && <p className="muted">{scenario.description}</p>}
      {trouble !== undefined && <Trouble error={trouble} game={scenario.game} />}
      <Seats sides={sides} seating={seating} onChange={setSeating} />
    </Sheet>
  );
}
