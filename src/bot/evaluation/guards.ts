import type { Setting, Standing, Threat } from '../../engine/ruleset.ts';
import type { Duels } from './duels.ts';
import type { Duel } from './results.ts';

/** How many times as much as when it is fresh: a unit's losses to blows and to shots, what it strikes back, and what it deals. */
export interface Guard {
  readonly blows: number;
  readonly shots: number;
  readonly repays: number;
  readonly deals: number;
}

interface Attack {
  readonly a: number;
  readonly b: number;
  readonly fight: Threat['fight'];
  readonly usual: Duel;
}

export const UNGUARDED: Guard = { blows: 1, shots: 1, repays: 1, deals: 1 };

/** Past so many kinds of unit, the rest are taken to gain as much as the first did. */
const MOST_KINDS = 12;

const ratio = (changed: number, usual: number) => Math.min(3, (changed + 0.01) / (usual + 0.01));

/** What marks, cover and a turned back are worth to each kind of unit, by the odds of its worst enemy's attacks. */
export class Guards<World> {
  readonly #setting: Setting<World>;
  readonly #duels: Duels<World>;
  readonly #known = new Map<string, Guard>();
  readonly #kinds: readonly number[];

  constructor(setting: Setting<World>, duels: Duels<World>) {
    [this.#setting, this.#duels] = [setting, duels];
    const asked = [...new Set(duels.kinds)].slice(0, MOST_KINDS);
    this.#kinds = duels.kinds.map((kind) => (asked.includes(kind) ? kind : 0));
  }

  /** Only the marks that are set or not, and the traits that it has gained: the rest show in its strength and fitness. */
  marked(unit: number, marks: Standing['marks']): Guard {
    const isSet = ([key, value]: [string, unknown]) =>
      value === true || (key === 'gained' && Array.isArray(value) && value.length > 0);
    return this.#guard(unit, Object.fromEntries(Object.entries(marks).filter(isSet)), {});
  }

  spent(unit: number): Guard {
    return this.marked(unit, { activated: 'activated' in this.#setting.ruleset.fields.state });
  }

  placed(unit: number, how: 'cover' | 'rear'): Guard {
    const flags = Object.entries(this.#setting.ruleset.fields.fight).filter(([, { means }]) => means === how);
    return this.#guard(unit, {}, Object.fromEntries(flags.map(([key]) => [key, true])));
  }

  #guard(unit: number, marks: Standing['marks'], keys: object): Guard {
    const [kind, changes] = [this.#kinds[unit]!, JSON.stringify([marks, keys])];
    if (changes === '[{},{}]') return UNGUARDED;
    if (!this.#known.has(kind + changes)) this.#known.set(kind + changes, this.#measure(kind, marks, keys));
    return this.#known.get(kind + changes)!;
  }

  /** The most harmful attack by or on a unit. One that must be sampled could not show a small change. */
  #worst(unit: number, by: 'it' | 'enemies', wanted: (threat: Threat) => boolean): Attack | undefined {
    const { ruleset, scenario, world } = this.#setting;
    const enemies = [...scenario.units.keys()].filter(
      (each) => scenario.units[each]!.side !== scenario.units[unit]!.side,
    );
    const attacks = enemies.slice(0, MOST_KINDS).flatMap((enemy) => {
      const [a, b] = by === 'it' ? [unit, enemy] : [enemy, unit];
      const threats = ruleset.battle
        .standing(world, a)
        .threats.filter((each) => each.fight && !each.pending && wanted(each));
      return threats.map((threat) => ({ a, b, fight: threat.fight!, usual: this.#duels.between(a, b, threat) }));
    });
    return attacks.toSorted((x, y) => y.usual.harm - x.usual.harm)[0];
  }

  #measure(unit: number, marks: Standing['marks'], keys: object): Guard {
    const { words = [] } = this.#setting.ruleset.fields.fight['reaction'] ?? {};
    // A mark such as overwatch is worth the best reaction that it allows.
    const reactions = marks['overwatch']
      ? words.filter((word) => word !== 'best').map((reaction) => ({ reaction }))
      : [];
    const changed = (attack: Attack | undefined, both: object[], ways: readonly object[] = []) => {
      if (!attack) return { harm: 1, cost: 1 };
      const { a, b, fight, usual } = attack;
      const duels = [{}, ...ways].flatMap((way) => this.#duels.fight(a, b, { ...fight, ...keys, ...way }, both) ?? []);
      const [duel = usual] = duels.sort((x, y) => x.harm - x.cost - (y.harm - y.cost));
      return { harm: ratio(duel.harm, usual.harm), cost: ratio(duel.cost, usual.cost) };
    };
    const close = changed(
      this.#worst(unit, 'enemies', ({ ranged }) => !ranged),
      [{}, marks],
      reactions,
    );
    const afar = changed(
      this.#worst(unit, 'enemies', ({ ranged }) => ranged),
      [{}, marks],
    );
    const own = changed(marks['gained'] ? this.#worst(unit, 'it', () => true) : undefined, [
      { gained: marks['gained'] },
    ]);
    return { blows: close.harm, shots: afar.harm, repays: close.cost, deals: own.harm };
  }
}
