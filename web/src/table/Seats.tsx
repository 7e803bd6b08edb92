import type { Seating } from '#ui';
import { Choices } from '../controls/inputs.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { capital } from './words.ts';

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
          help="How many times longer than usual it thinks."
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
