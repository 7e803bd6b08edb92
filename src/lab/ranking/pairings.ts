// The job of a ranking: a row for each unit against each enemy.
import { InputError, Refusal } from '../../engine/errors.ts';
import { grouped, LIMITS } from '../../engine/limits.ts';
import { oncePer } from '../../engine/once.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { whole } from '../../engine/scenario/fields.ts';
import { fightFrom, seedField } from '../../engine/scenario/scenario-fields.ts';
import type { Fight, Scenario, UnitText } from '../../engine/scenario/scenario.ts';
import type { Worth } from '../../engine/worth.ts';
import { readScenario, rulesetFor } from '../../formats/scenario.ts';
import { KnownRolls } from '../../odds/known-rolls.ts';
import type { Plan } from '../job.ts';
import { type Exchange, exchangeIn } from './exchange.ts';

type Head = Omit<Scenario, 'units' | 'fight'>;

export interface Pairings {
  /** What every pair's scenario has. */
  readonly head: Head;
  readonly system?: object;
  /** The keys of the fight that the user has set. */
  readonly given: Partial<Fight>;
  readonly attackers: readonly UnitText[];
  readonly defenders: readonly UnitText[];
  readonly sample?: number;
  readonly seed?: number;
}

export interface Pairing {
  /** The best that the attacker can do in each way that is open to it. */
  readonly ways: Readonly<Record<string, Exchange>>;
  /** Why a way could not be worked out, if one could not. */
  readonly reason?: string;
}

const METHOD = record({ sample: whole({ min: 1, max: 1e9 }), seed: seedField }, { required: true });
/** A ranking is of means, which the long tails of exploding dice do not move. */
const LEAST_BRANCH = 1e-13;
const gain = ({ destroyed, lost }: Exchange) => destroyed - lost;
const ONE_WAY: NonNullable<Worth['ways']> = { attack: () => [{}] };

export const waysOf = (ruleset: Ruleset) => ruleset.worth?.ways ?? ONE_WAY;

/** Checks a unit by itself. Where each model is a unit, it gives the first. */
export const withNoTable =
  (ruleset: Ruleset, { sides: _sides, ...head }: Head) =>
  (unit: UnitText): UnitText =>
    readScenario({ ...head, units: [unit] }, [ruleset]).scenario.units[0]!;

/** What every pair's scenario has, checked and with its defaults. */
export const sharedBy = (ruleset: Ruleset, head: Head): Scenario =>
  readScenario({ ...head, units: ['attackers', 'defenders'].map((side) => ({ name: side, side })) }, [ruleset])
    .scenario;

export function openPairings(spec: Pairings, rulesets: readonly Ruleset[]): Plan<Pairing> {
  const { head, system, given, attackers, defenders, sample, seed } = spec;
  const ruleset = rulesetFor(head.game, system, rulesets);
  const savings = { leastBranch: LEAST_BRANCH, rolls: new KnownRolls() };
  const method = { ...readOrThrow(METHOD, { sample, seed }), savings };
  const count = attackers.length * defenders.length;
  if (count > LIMITS.pairings)
    throw new InputError(
      `this ranking has ${grouped(count)} pairs; the limit is ${grouped(LIMITS.pairings)}. Leave out the loadouts, or some units`,
    );
  // Reading a scenario costs as much as a small fight, so each unit is read once, and not once for each pair.
  const read = oncePer(withNoTable(ruleset, head));
  const shared = sharedBy(ruleset, head);
  function row(index: number): Pairing {
    const ways: Record<string, Exchange> = {};
    let reason: string | undefined;
    const attempt = (work: () => void) => {
      try {
        work();
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Refusal)) throw error;
        reason ??= error instanceof Refusal ? `${error.reason} (${error.rule})` : error.problems[0]!.message;
      }
    };
    attempt(() => {
      const units = [attackers[Math.floor(index / defenders.length)]!, defenders[index % defenders.length]!].map(read);
      const [scenario, [attacker, defender]] = [{ ...shared, units }, units.map(({ name }) => name)];
      const setting = { ruleset, scenario, world: ruleset.setUp(scenario) };
      const fightOf = (keys: Partial<Fight>) => fightFrom(ruleset, { ...keys, attacker, defender });
      for (const [way, choicesOf] of Object.entries(waysOf(ruleset))) {
        const choices = choicesOf(setting.world, attacker!, given).map((keys) => ({ ...keys, ...given }));
        for (const keys of new Map(choices.map((each) => [JSON.stringify(each), each])).values())
          attempt(() => {
            const exchange = exchangeIn(setting, keys, fightOf, method);
            if (exchange && !(ways[way] && gain(ways[way]) >= gain(exchange))) ways[way] = exchange;
          });
      }
    });
    return { ways, reason };
  }
  return { count, row };
}
