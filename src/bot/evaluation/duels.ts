import { ifPossible } from '../../engine/errors.ts';
import { oncePer } from '../../engine/once.ts';
import type { Setting, Threat } from '../../engine/ruleset.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { fightFrom } from '../../engine/scenario/scenario-fields.ts';
import { sidesOf, type UnitText } from '../../engine/scenario/scenario.ts';
import { LookAhead } from '../look-ahead.ts';
import { MILLISECOND } from '../work.ts';
import { type Duel, duelOf, type Losses, sureDuel } from './results.ts';

type Mean = Losses & { readonly met: number };
type Keys = NonNullable<Threat['fight']>;

/** Duels are worked out once for a game. Past this much work, as with very many kinds of unit, the rest are guessed. */
const MOST_WORK = 300 * MILLISECOND;
const EFFORT = 1 / 2;
/** A fight that must be sampled says little in a few trials, so such fights may take this many times the work. */
const SAMPLING_SHARE = 8;
const SAMPLING_EFFORT = { most: 5, inAll: 48 };
const DUEL_WORK = MILLISECOND / 2;
const HARMLESS = sureDuel({ harm: 0, cost: 0 });
const GUESSES = { ranged: sureDuel({ harm: 0.12, cost: 0 }), close: sureDuel({ harm: 0.3, cost: 0.2 }) };

/** Threats that are fought alike share a duel. A unit's list of them shrinks as its models fall. */
const attackOf = oncePer((fight: object) => JSON.stringify(fight));

/** Who hurts whom, and how much: each kind of attack between each two kinds of unit, by the game's own odds. */
export class Duels<World> {
  readonly #setting: Setting<World>;
  readonly #fresh: readonly UnitText[];
  /** For each unit, the first that differs from it only in its name and side. */
  readonly kinds: readonly number[];
  /** The kinds that count for no objective, even when they are fresh. */
  readonly unheld = new Set<number>();
  readonly #known = new Map<number, ReadonlyMap<string, Duel>>();
  /** How each kind has done on average, which stands in for the duels that there was no work left for. */
  readonly #usual = new Map<number, Map<string, Mean>>();
  readonly #samplingEffort: number;
  readonly #samplingShare: number;
  #spent = 0;

  /** Fights that must be sampled take `strength` times the work. */
  constructor(setting: Setting<World>, threatsOf: (unit: number) => readonly Threat[], strength: number) {
    const { ruleset, scenario } = (this.#setting = setting);
    const state = readOrThrow(record(ruleset.fields.state, { required: true }), {});
    this.#fresh = scenario.units.map(({ at: _at, facing: _facing, lost: _lost, ...unit }) => ({ ...unit, state }));
    const firsts = new Map<string, number>();
    this.kinds = this.#fresh.map((unit, index) => {
      const key = JSON.stringify({ ...unit, name: '', side: '' });
      if (!firsts.has(key)) firsts.set(key, index);
      return firsts.get(key)!;
    });
    const byKind = (units: readonly number[]) => [...new Map(units.map((unit) => [this.kinds[unit], unit])).values()];
    const all = [...scenario.units.keys()];
    const rows = sidesOf(scenario).flatMap((side) => {
      const foes = byKind(all.filter((unit) => scenario.units[unit]!.side !== side));
      return byKind(all.filter((unit) => scenario.units[unit]!.side === side)).map((a) => ({ a, foes }));
    });
    const pairs = rows.reduce((sum, { foes }) => sum + foes.length, 0);
    this.#samplingEffort = strength * Math.max(EFFORT, Math.min(SAMPLING_EFFORT.most, SAMPLING_EFFORT.inAll / pairs));
    this.#samplingShare = strength * SAMPLING_SHARE;
    // Round by round, so that every kind has met some enemies by the time that the work runs out.
    for (let round = 0; round < firsts.size && this.#spent < MOST_WORK; round++) {
      for (const [place, { a, foes }] of rows.entries()) {
        if (round < foes.length && this.#spent < MOST_WORK)
          this.#meet(a, foes[(round + place) % foes.length]!, threatsOf(a));
      }
    }
  }

  #meet(a: number, b: number, threats: readonly Threat[]): void {
    if (this.#known.has(this.#key(a, b))) return;
    const [duels, usual] = [new Map<string, Duel>(), this.#usual.get(this.kinds[a]!) ?? new Map<string, Mean>()];
    for (const { fight } of threats) {
      if (!fight || duels.has(attackOf(fight))) continue;
      const attack = attackOf(fight);
      const [duel, { met, harm, cost }] = [
        this.fight(a, b, fight) ?? HARMLESS,
        usual.get(attack) ?? { met: 0, ...HARMLESS },
      ];
      const mean = (before: number, latest: number) => (before * met + latest) / (met + 1);
      duels.set(attack, duel);
      usual.set(attack, { met: met + 1, harm: mean(harm, duel.harm), cost: mean(cost, duel.cost) });
    }
    this.#known.set(this.#key(a, b), duels);
    this.#usual.set(this.kinds[a]!, usual);
  }

  #key(a: number, b: number): number {
    return this.kinds[a]! * this.kinds.length + this.kinds[b]!;
  }

  /** One attack between two units that are fresh but for some marks; nothing, if it cannot be made. */
  fight(a: number, b: number, fight: Keys, marks: readonly object[] = []): Duel | undefined {
    const { ruleset, scenario } = this.#setting;
    const { version, game, options, traits } = scenario;
    const units = [this.#fresh[a]!, this.#fresh[b]!].map((unit, at) => ({
      ...unit,
      state: { ...unit.state, ...marks[at] },
    }));
    this.#spent += DUEL_WORK;
    // A unit may lack the stats for an attack that it would never make.
    return ifPossible(() => {
      const asked = fightFrom(ruleset, { ...fight, attacker: units[0]!.name, defender: units[1]!.name });
      const start = ruleset.setUp({ version, game, options, traits, units, fight: [asked] });
      if (marks.length === 0 && !ruleset.battle.condition(start, 0).holds) this.unheld.add(this.kinds[a]!);
      const next = ruleset.question.begin(start, asked, []);
      if (!next) return undefined;
      const isLong = ruleset.question.mustSample?.(start, [asked]) ?? false;
      const ahead = new LookAhead<World>(ruleset.replacements, units[0]!.side, isLong ? this.#samplingEffort : EFFORT);
      const { endings } = ahead.look(next, [], undefined, isLong ? 'sampled' : 'either');
      this.#spent += isLong ? ahead.spent / this.#samplingShare : ahead.spent;
      return duelOf(
        endings.map(({ world, chance }) => ({
          chance,
          after: units.map((_, at) => ruleset.battle.condition(world, at)),
        })),
      );
    });
  }

  between(a: number, b: number, { fight, ranged }: Pick<Threat, 'fight' | 'ranged'>): Duel {
    const [known, guess] = [this.#known.get(this.#key(a, b)), GUESSES[ranged ? 'ranged' : 'close']];
    if (!fight) return guess;
    if (known) return known.get(attackOf(fight)) ?? guess;
    const usual = this.#usual.get(this.kinds[a]!)?.get(attackOf(fight));
    return usual ? sureDuel(usual) : guess;
  }
}
