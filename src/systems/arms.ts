// Which of its weapons a model strikes with: those of one sort, and one profile of any that has several.
import { average } from '../dice/expression.ts';
import { InputError } from '../engine/errors.ts';
import type { Profile, Weapon } from '../engine/muster.ts';
import { oncePer } from '../engine/once.ts';
import { list } from '../engine/scenario/field-groups.ts';
import { type Fields, oneOf, text } from '../engine/scenario/fields.ts';
import type { Fight, GameFields } from '../engine/scenario/scenario.ts';
import { listed, nameKey, quoted, suggestion } from '../engine/wording.ts';
import { Facts } from './facts.ts';
import type { System } from './language/system.ts';
import type { Card } from './units.ts';

type Arm = Weapon<GameFields>;

export const sortsOf = ({ attack, weapon }: System): readonly string[] => weapon[attack.weapons?.by ?? '']?.words ?? [];

/** The keys by which a fight says what is used. */
export function armsFields(system: System): Fields {
  if (Object.keys(system.weapon).length === 0 || !system.round.some(({ strike }) => strike)) return {};
  const sorts = sortsOf(system);
  return {
    ...(sorts.length > 0 && {
      weapons: oneOf(sorts, { chosenBy: 'attacker', help: `If left out: ${sorts[0]}, where the unit has any.` }),
    }),
    choose: list(text(), {
      single: true,
      max: 50,
      chosenBy: 'holder',
      help: 'What a model uses, where it cannot use all that it has.',
    }),
  };
}

const namesOf = (arms: readonly Arm[]) => [...new Set(arms.map(({ name }) => name))];
const carriedBy = ({ models }: Card) => [...new Set(models)].flatMap(({ weapons }) => weapons);

/** The sorts that a unit has a weapon of. */
export const sortsCarried = (card: Card): string[] =>
  sortsOf(card.system).filter((sort) => carriedBy(card).some((arm) => arm[card.system.attack.weapons!.by!] === sort));

const chosenIn = (fight: Fight) => (fight['choose'] ?? []) as readonly string[];

/** The weapons of this name, or else those that have it as part of theirs. */
function called(name: string, arms: readonly Arm[]): Arm[] {
  const exactly = arms.filter((arm) => nameKey(arm.name) === nameKey(name));
  return exactly.length > 0 ? exactly : arms.filter((arm) => nameKey(arm.name).includes(nameKey(name)));
}

/** Throws if the fight chooses a weapon that none of these units has. */
export function checkChosen(fight: Fight, cards: readonly Card[]): void {
  const arms = cards.flatMap(carriedBy);
  const stray = chosenIn(fight).find((name) => called(name, arms).length === 0);
  if (stray === undefined) return;
  const message = `no weapon here is called ${quoted(stray)}; ${suggestion(stray, namesOf(arms))}`;
  throw new InputError([{ path: ['fight', 'choose'], message }]);
}

/** One unit's weapons in one fight. */
class Armoury {
  readonly #card: Card;
  readonly #fight: Fight;
  /** The sorts that it has, and the one that is used. */
  readonly sorts: readonly string[];
  readonly sort: string | undefined;
  /** What each name in the fight's `choose` stands for. The earlier wins. */
  readonly #chosen: readonly (readonly Arm[])[];
  readonly #used = new Map<Profile, readonly Arm[]>();

  constructor(card: Card, fight: Fight) {
    const carried = carriedBy(card);
    [this.#card, this.#fight] = [card, fight];
    this.#chosen = chosenIn(fight).map((name) => called(name, carried));
    const sortsAmong = (arms: readonly Arm[]) =>
      sortsOf(card.system).filter((sort) => arms.some((arm) => this.#sortOf(arm) === sort));
    this.sorts = sortsAmong(carried);
    this.sort = (fight['weapons'] as string | undefined) ?? sortsAmong(this.#chosen.flat())[0] ?? this.sorts[0];
  }

  #sortOf(arm: Arm): unknown {
    return arm[this.#card.system.attack.weapons?.by ?? ''];
  }

  #ofSort(arms: readonly Arm[]): Arm[] {
    return arms.filter((arm) => (this.#sortOf(arm) ?? this.sort) === this.sort);
  }

  #pick(model: Profile): readonly Arm[] {
    const rules = this.#card.system.attack.weapons;
    if (!rules) return model.weapons;
    const factsOf = (weapon: Arm) => {
      const view = { card: this.#card, model, weapon, attacking: true, figures: {} };
      return new Facts(view, view, { fight: this.#fight, unchanged: true });
    };
    const chosenOf = (arms: readonly Arm[]) =>
      this.#chosen.flatMap((named) => arms.filter((arm) => named.includes(arm)))[0];
    const all = this.#ofSort(model.weapons);
    const profiles = all.filter((arm) => {
      const modes = all.filter((each) => (each['mode-of'] ?? each.name) === (arm['mode-of'] ?? arm.name));
      return arm.name === (chosenOf(modes) ?? modes[0]!).name;
    });
    const where = (condition: string | undefined, arms: readonly Arm[]) =>
      condition === undefined ? [] : arms.filter((arm) => factsOf(arm).holds(condition));
    const reserve = where(rules.reserve, profiles);
    const others = profiles.filter((arm) => !reserve.includes(arm));
    const isDrawn = others.length === 0 || reserve.includes(chosenOf([...others, ...reserve])!);
    const ready = isDrawn ? reserve : others;
    const rivals = where(rules['one-of'], ready);
    const worth = (arm: Arm) => average(factsOf(arm).amount(rules.best) ?? { handfuls: [], plus: 0 });
    const best = chosenOf(rivals) ?? rivals.toSorted((a, b) => worth(b) - worth(a))[0];
    return ready.filter((arm) => arm === best || !rivals.includes(arm));
  }

  usedBy(model: Profile): readonly Arm[] {
    return this.#used.get(model) ?? this.#used.set(model, this.#pick(model)).get(model)!;
  }

  /** Each weapon, once for each model that uses it. */
  get used(): Arm[] {
    return this.#card.alive.flatMap((model) => this.usedBy(this.#card.models[model]!));
  }

  /** The weapons that some model could use, and does not. */
  get spare(): string[] {
    return namesOf(
      [...new Set(this.#card.models)].flatMap((model) => {
        const used = namesOf(this.usedBy(model));
        return this.#ofSort(model.weapons).filter(({ name }) => !used.includes(name));
      }),
    );
  }

  /** What is used, wherever that is not simply everything. */
  get words(): string[] {
    const [{ name, models }, { used, spare }] = [this.#card, this];
    if (models.every((model) => this.usedBy(model).length === model.weapons.length) && this.sort === undefined)
      return [];
    const sort = this.sort ? `${this.sort} ` : '';
    const counted = namesOf(used).map((each) => `${used.filter((arm) => arm.name === each).length} × ${each}`);
    const others = this.sorts.filter((each) => each !== this.sort);
    return [
      [
        used.length > 0
          ? `${name} uses its ${sort}weapons: ${listed(counted)}.`
          : `${name} has no ${sort}weapon, and so makes no attacks.`,
        ...(spare.length > 0 ? [`It could "choose" ${listed(spare, 'or')} instead.`] : []),
        ...(others.length > 0 ? [`For its others, set "weapons" to ${listed(others, 'or')}.`] : []),
      ].join(' '),
    ];
  }
}

const armouries = oncePer((card: Card) => oncePer((fight: Fight) => new Armoury(card, fight)));

export const armouryOf = (card: Card, fight: Fight): Armoury => armouries(card)(fight);
