// Makes a game of a system.
import { defineGame, type GameParts } from '../engine/defining.ts';
import type { KeyPath } from '../engine/errors.ts';
import type { CardParts } from '../engine/muster.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { type Field, type Fields, flag, unitName, whole } from '../engine/scenario/fields.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import type { TraitEffect } from '../engine/traits.ts';
import { armsFields } from './arms.ts';
import { inPlay, type SystemGame } from './in-play.ts';
import { readSystem } from './language/checking.ts';
import { effectField } from './language/effect-field.ts';
import { fieldOf } from './language/key-fields.ts';
import { type Vocabulary, vocabularyOf } from './language/names.ts';
import { mappingOf } from './language/roster-field.ts';
import type { Keys, Playable, System } from './language/system.ts';
import { numbered } from './numbering.ts';
import { questionOf } from './question.ts';
import { strike } from './strike.ts';
import { Card, checkDamage, type World } from './units.ts';
import { strength, worthOf } from './worth.ts';

export const DAMAGE = whole({ default: 0, max: 1_000_000, help: 'Points lost by the model that is next to fall.' });
export const FLED = flag({ help: 'It has fled, and fights no more.' });
export const ROUNDS = whole({
  default: 1,
  min: 1,
  max: 100,
  words: ['all'],
  help: 'So many, or on until one side is gone.',
});

type Parts = Omit<GameParts<World>, 'setUp' | 'card'>;

/** A game that is played by the system which `systemOf` gives for its scenario. */
export function playedBy(
  systemOf: (scenario: Scenario) => Playable,
  vocabulary: Vocabulary,
  parts: Parts,
): Ruleset<World> {
  const game = defineGame<World>({
    rolls: vocabulary.rolls,
    circumstances: vocabulary.circumstances,
    steps: { strike },
    card: class extends Card {
      constructor(given: CardParts) {
        super(given, systemOf(given.scenario));
      }
    },
    deploy: (world) => checkDamage(world, ...world.units),
    checkMarks: (world, unit) => checkDamage(world, unit),
    worth: { strength },
    ...parts,
  });
  return { ...game, effect: effectField({ vocabulary, x: true }) as Field<TraitEffect>, fromSystem };
}

const fieldsOf = (keys: Keys, change?: (field: Field, name: string) => Field): Fields =>
  Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, change?.(fieldOf(key), name) ?? fieldOf(key)]));

export function gameOf(system: System): SystemGame {
  const { id, name, summary, style, die, stats, damage } = system;
  const { playable, rules } = numbered(system);
  const healthy = Object.hasOwn(stats, damage.health ?? '') && {
    [damage.health!]: { ...stats[damage.health!], min: 1 },
  };
  const fields = {
    stats: fieldsOf({ ...stats, ...healthy }),
    weapon: fieldsOf(system.weapon, (field, key) =>
      Object.hasOwn(stats, key)
        ? { ...field, default: undefined, overrides: key }
        : key === system.attack.weapons?.by
          ? { ...field, slot: true }
          : field,
    ),
    state: { damage: DAMAGE, ...(system.round.some(({ flee }) => flee) && { fled: FLED }), ...fieldsOf(system.state) },
    fight: {
      attacker: unitName({ required: true }),
      defender: unitName({ required: true }),
      ...(system.repeats && { rounds: ROUNDS }),
      ...armsFields(system),
      ...fieldsOf(system.fight),
    },
  };
  const edition = style ? `in the style of ${style}` : 'home-made';
  const parts = {
    id,
    name,
    edition,
    die: `d${die}`,
    credit: summary,
    rules,
    fields,
    traits: playable.traits,
    question: questionOf(system),
    worth: worthOf(system),
  };
  const game = playedBy(() => playable, vocabularyOf(system), parts);
  return { ...game, summary, sizeHelp: system.models, rosters: mappingOf(system), inPlay };
}

const MOST_KEPT = 20;
const made = new Map<string, Ruleset>();

/** The game of a user's own system, which its scenarios carry. Equal systems give the same game. */
export function fromSystem(raw: unknown, path: KeyPath = []): Ruleset {
  const known = made.get(JSON.stringify(raw));
  if (known) return known;
  const game = { ...gameOf(readSystem(raw, path)), system: structuredClone(raw) as object };
  if (made.size >= MOST_KEPT) made.clear();
  made.set(JSON.stringify(raw), game);
  return game;
}
