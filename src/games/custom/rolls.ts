import {
  citeMissingRoll,
  dice,
  type Effect,
  readFace,
  type Referee,
  type Roller,
  type Stage,
  traitEffects,
  type Weapon,
} from '../../toolkit.ts';
import { type Keys, LISTED_ROLLS, type ListedRoll } from './fields.ts';
import type { Card, Profile } from './units.ts';

/** One kind of model, with one weapon or none, against another. */
export interface Match {
  readonly by: Card;
  readonly striker: Profile;
  readonly weapon: Weapon<Keys> | undefined;
  readonly on: Card;
  readonly target: Profile;
  readonly circumstances: readonly string[];
}

/** CG-ROLL-2 */
const isTargets = ({ roll }: { readonly roll: string }) => roll === 'save' || roll === 'ward';

/** The effects of both sides' traits on a roll that the striker makes, or that its target does. */
export function effectsOn(roll: string, { striker, weapon, target, circumstances }: Match, targets = false): Effect[] {
  const [ours, theirs] = [weapon ? [striker.traits, weapon.traits] : [striker.traits], [target.traits]];
  return traitEffects(roll, { own: targets ? theirs : ours, enemy: targets ? ours : theirs, circumstances });
}

/** CG-ROLL-4: how many faces the striker's stat is worth, against its target's. */
function edge({ roll, needs }: ListedRoll, { striker, weapon, target }: Match): number {
  const [own, other] = roll === 'hit' ? (['skill', 'skill'] as const) : (['strength', 'toughness'] as const);
  const [ours, theirs] = [weapon?.[own] ?? striker.need(own), target.need(other)];
  if (needs === 'difference' || ours === theirs) return ours - theirs;
  return Math.sign(ours - theirs) * (Math.max(ours, theirs) >= 2 * Math.min(ours, theirs) ? 2 : 1);
}

/** CG-ROLL-3. Nothing, if the roll is not made. */
function numberFor(listed: ListedRoll, match: Match, sides: number): number | undefined {
  const { roll, needs, under } = listed;
  const { striker, weapon, target } = match;
  if (typeof needs === 'number') return needs;
  if (needs === 'difference' || needs === 'ratio') {
    const help = edge(listed, match) * (isTargets(listed) ? -1 : 1);
    return under ? Math.ceil(sides / 2) + help : Math.floor(sides / 2) + 1 - help;
  }
  if (isTargets(listed)) return needs === 'stat' ? target.stats[roll] : striker.need(roll);
  return needs === 'stat' ? (weapon?.[roll as 'hit' | 'wound'] ?? striker.need(roll)) : target.need(roll);
}

/** CG-ROLL-6 */
export const naturalRolls = ({ fails, succeeds, cap }: ListedRoll): Effect[] =>
  (fails ?? succeeds ?? cap) === undefined ? [] : [{ source: 'The game', rule: 'CG-ROLL-6', fails, succeeds, cap }];

export interface Roll {
  readonly by: Roller;
  readonly using: string | undefined;
  readonly stage: Stage;
  /** A success stops a die, where otherwise it lets one through. */
  readonly stops: boolean;
}

const OUT_OF_REACH = 1e6;

/** The rolls between an attack and its damage. */
export function rollsOf(match: Match): Roll[] {
  const { die, rolls } = match.by.options;
  return rolls.flatMap((listed) => {
    if (listed.roll === 'morale') return [];
    const stops = isTargets(listed);
    const sides = listed.dice ? dice(listed.dice).handfuls[0]!.sides : die;
    const [own, traits] = [numberFor(listed, match, sides), effectsOn(listed.roll, match, stops)];
    // CG-ROLL-2: with no such stat, only a trait's own successes count.
    if (own === undefined && !traits.some(({ succeeds, automatic }) => succeeds ?? automatic)) return [];
    const target = own ?? (listed.under ? -OUT_OF_REACH : OUT_OF_REACH);
    // CG-ROLL-5
    const ap = (listed.ap ?? listed.roll === 'save') ? (match.weapon?.ap ?? match.striker.stats.ap ?? 0) : 0;
    const effects = [
      ...naturalRolls(own === undefined ? { ...listed, succeeds: undefined } : listed),
      ...(ap > 0 ? [{ source: 'AP', rule: 'CG-ROLL-5', modify: stops ? -ap : ap }] : []),
      ...traits,
    ];
    const rule = listed.needs === 'difference' || listed.needs === 'ratio' ? 'CG-ROLL-4' : 'CG-ROLL-3';
    const stage = { name: listed.roll, rule, sides, target, under: listed.under, effects };
    return [{ by: stops ? match.on : match.by, using: stops ? undefined : match.weapon?.name, stage, stops }];
  });
}

/** Records the traits that wait for a roll which this game, or this target, does not make. */
export function citeMissingRolls(ref: Referee, match: Match): void {
  if ([match.striker, match.weapon, match.target].every((each) => !each?.traits.all.length)) return;
  const rolls = rollsOf(match);
  const hasMorale = match.by.options.rolls.some(({ roll }) => roll === 'morale');
  for (const roll of LISTED_ROLLS) {
    if (roll === 'morale' ? hasMorale : rolls.some(({ stage }) => stage.name === roll)) continue;
    const targets = roll === 'morale' || isTargets({ roll });
    citeMissingRoll(ref, targets ? match.on : match.by, roll, effectsOn(roll, match, targets));
  }
}

/** The dice that must make the next roll, and those that pass it outright. */
export interface Through {
  readonly plain: number;
  readonly outright: number;
}

function outrightFaces(stage: Stage): number[] {
  const faces = new Set(stage.effects.flatMap(({ outright }) => outright ?? []));
  return stage.effects.some(({ automatic }) => automatic === 'all')
    ? []
    : [...faces].filter((face) => readFace(stage, face).outright > 0);
}

function clear(ref: Referee, { by, using, stage, stops }: Roll, { plain, outright }: Through): Through {
  const pool = { by, using, dice: plain, stages: [stage] };
  if (stops) return { plain: Math.max(0, plain - ref.roll(pool)) + outright, outright: 0 };
  const faces = outrightFaces(stage);
  if (faces.length === 0 && outright === 0) return { plain: ref.roll(pool), outright: 0 };
  // The two kinds of success go different ways, so each is multiplied by itself.
  const unmultiplied = { ...stage, effects: stage.effects.map((effect) => ({ ...effect, multiply: undefined })) };
  const { successes, watched } = ref.tally({ ...pool, stages: [unmultiplied] }, { faces });
  const multipliers = stage.effects.flatMap(({ source, rule, multiply }) =>
    multiply ? [{ source, rule, multiply, automatic: 'all' as const }] : [],
  );
  const times = (count: number) =>
    multipliers.length > 0 ? ref.roll({ ...pool, dice: count, stages: [{ ...stage, effects: multipliers }] }) : count;
  const critical = Math.min(watched, successes);
  return { plain: times(successes - critical + outright), outright: times(critical) };
}

/** CG-ROLL-1. The earlier rolls are a sub-rule, so that odds merge their results as they go. */
export function makeRolls(ref: Referee, run: { readonly from: Through; readonly rolls: readonly Roll[] }): Through {
  const last = run.rolls.at(-1);
  if (!last) return run.from;
  const before = ref.call(makeRolls, { from: run.from, rolls: run.rolls.slice(0, -1) });
  const through = clear(ref, last, before);
  if (last.stops && before.plain > 0)
    ref.note('CG-ROLL-2', () => `${last.by.name}: ${through.plain} not stopped by the ${last.stage.name}`);
  return through;
}
