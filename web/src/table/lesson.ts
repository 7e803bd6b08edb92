// The guided first charge: one turn of a real game, with a few words for each step.
import { gameNamed } from 'affray';
import { type Aim, readScenario } from '#ui';
import { begin, PEOPLE } from './records.ts';

export const LESSON_AIM: Aim = { unit: 'Reavers', target: 'Sentries' };

const rank = (left: number, y: number, models: number) =>
  Array.from({ length: models }, (_, model) => [left + model * 1.4, y]);
const STATS = { accuracy: 4, defence: 4, resilience: 1, nerve: 3, height: 2 };

const LESSON = {
  title: 'Your first charge',
  game: 'firefight',
  table: { size: [20, 18] },
  turn: { side: 'red' },
  mission: { turns: 1, objectives: [{ name: 'Supplies', at: [14.5, 14] }] },
  units: [
    {
      name: LESSON_AIM.unit,
      side: 'red',
      models: 5,
      stats: { ...STATS, speed: 6, melee: 3 },
      weapons: [{ name: 'Blades', range: 'assault', dice: 2 }],
      at: rank(7.2, 4, 5),
    },
    {
      name: LESSON_AIM.target,
      side: 'blue',
      models: 4,
      stats: { ...STATS, speed: 3, melee: 5 },
      weapons: [{ name: 'Batons', range: 'assault', dice: 2 }],
      at: rank(7.9, 12.5, 4),
    },
  ],
};

export const beginLesson = (): Promise<string> =>
  begin(readScenario(LESSON, [gameNamed(LESSON.game)]).written, {
    seating: { ...PEOPLE, bots: { blue: 'greedy' } },
    lesson: true,
  });

export const STEPS = {
  take: 'Step 1 of 4. You are red. Tap your Reavers, to take them in hand.',
  aim: 'Step 2 of 4. The rings show how far they can go, and the white badge their chance of winning a charge. Drag them on to the Sentries.',
  confirm:
    'Step 3 of 4. This is only a plan, with its odds against each reply. Press the Charge button to roll the dice.',
  choose: 'Step 4 of 4. The log tells of each roll, with a link to its rule. The rules leave this to you: pick any.',
  over: 'That is a charge. A battle is the same, a unit at a time. Undo takes you back to try another way.',
};
