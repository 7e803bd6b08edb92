import { agree, meanSuccesses, type Pool, type Referee } from '../../toolkit.ts';
import { type Gun, type Line, only } from './lines-of-fire.ts';
import type { Shooting } from './shooting.ts';
import type { Profile } from './units.ts';
import { inUse, type WeaponRoll } from './weapons.ts';

/** WP-TRT-15: a unit that has other guns may keep a Limited one for later. */
export function holdBack(ref: Referee, { shooter, blaze, lines }: Shooting): readonly Line[] {
  const isLimited = (model: Profile, { weapon }: Gun) => inUse(model, weapon).has('Limited');
  const names = only(lines, isLimited).flatMap(({ guns }) => guns.map(({ weapon }) => weapon.name));
  return [...new Set(names)].reduce((left, name) => {
    const rest = only(left, (_, { weapon }) => weapon.name !== name);
    const pick = () =>
      ref.choose<string>({
        name: 'limited',
        rule: 'WP-TRT-15',
        side: shooter.side,
        prompt: () => `${name} is Limited. ${agree(shooter, 'Does', 'Do')} ${shooter.name} use it?`,
        policy: 'A Limited weapon is used to Shoot, and is kept from a Blaze Away if there is another.',
        pick: () => (blaze ? 'keep' : 'use'),
        options: () => [
          { answer: 'use', label: 'Use it' },
          { answer: 'keep', label: 'Keep it for later' },
        ],
      });
    return rest.length > 0 && pick() === 'keep' ? rest : left;
  }, lines);
}

function withMoreBlast(pool: Pool): Pool | undefined {
  const hit = pool.stages[0]!;
  const at = hit.effects.findIndex(({ rule, multiply }) => multiply && rule === 'WP-TRT-2');
  const blast = hit.effects[at];
  if (!blast?.multiply) return undefined;
  const multiply = { ...blast.multiply, plus: blast.multiply.plus + 1 };
  const effects = hit.effects.with(at, { ...blast, source: `${blast.source} with Improved Ordnance`, multiply });
  return { ...pool, stages: pool.stages.with(0, { ...hit, effects }) };
}

function withSecondTry(pool: Pool): Pool {
  const [hit, again] = [
    pool.stages[0]!,
    { source: 'Improved Ordnance', rule: 'WP-TRT-15', rerollOne: 'failure' } as const,
  ];
  return { ...pool, stages: pool.stages.with(0, { ...hit, effects: [...hit.effects, again] }) };
}

/** What rolling one miss again adds, on average. */
function worthOfSecondTry(pool: Pool): number {
  const hit = { ...pool.stages[0]!, effects: pool.stages[0]!.effects.filter(({ multiply }) => !multiply) };
  const allHit = Math.min(1, meanSuccesses({ dice: 1, stages: [hit] })) ** pool.dice;
  return (1 - allHit) * meanSuccesses({ ...pool, dice: 1 });
}

/** WP-TRT-15: Improved Ordnance lets one Heavy Firepower weapon re-roll a die to hit, or add 1 to its Blast. */
export function improved(ref: Referee, rolls: readonly WeaponRoll[]): readonly WeaponRoll[] {
  const ways = rolls.flatMap((roll, at) => {
    if (!inUse(roll.model, roll.weapon).has('Heavy Firepower')) return [];
    const [pool, { name }] = [{ ...roll.pool, dice: roll.weapon.dice }, roll.weapon];
    const blasting = withMoreBlast(pool);
    const again = { ...roll, pool: withSecondTry(pool) };
    return [
      { at, label: `${name}: re-roll one die`, one: again, gain: worthOfSecondTry(pool) },
      ...(blasting ? [blasting] : []).map((more) => ({
        at,
        label: `${name}: 1 more Blast`,
        one: { ...roll, pool: more },
        gain: meanSuccesses(more) - meanSuccesses(pool),
      })),
    ];
  });
  if (ways.length === 0) return rolls;
  const gains = ways.map(({ gain }) => gain);
  const { at, one } =
    ways[
      ref.choose<number>({
        name: 'ordnance',
        rule: 'WP-TRT-15',
        side: rolls[0]!.pool.by.side,
        prompt: () => 'What does Improved Ordnance do this turn?',
        policy: 'Improved Ordnance is used at the first chance, in the way that adds most on average.',
        routine: true,
        pick: () => gains.indexOf(Math.max(...gains)),
        options: () => ways.map(({ label }, answer) => ({ answer, label })),
      })
    ]!;
  const { pool } = rolls[at]!;
  const rest = { ...rolls[at]!, pool: { ...pool, dice: pool.dice - one.pool.dice } };
  return rolls.toSpliced(at, 1, one, ...(rest.pool.dice > 0 ? [rest] : []));
}
