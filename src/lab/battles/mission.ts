import type { DiceCup } from '../../dice/generator.ts';
import { anyOf, between, drawn, naming, perhaps, type Template } from './draws.ts';
import type { Ground } from './ground.ts';
import type { Lists, TerrainKind } from './lists.ts';

const MARKERS = anyOf('beacon', 'cache', 'well', 'standard');

/** Puts objectives and terrain on the ground, and says how the game is scored. */
export function missionOn(ground: Ground, lists: Lists, cup: DiceCup): { terrain: Template[]; mission: Template } {
  const [named, terrain, objectives] = [naming(), [] as Template[], [] as Template[]];
  const namesFor = (name: string, central: boolean) =>
    (central ? ['Middle'] : ground.halves).map((half) => named(`${half} ${name}`));
  const build = (kind: TerrainKind, central: boolean) => {
    const [outlines, keys] = [ground.pieces(kind, central), drawn(kind.keys, cup)];
    const names = outlines.length > 0 ? namesFor(kind.name, central) : [];
    terrain.push(...names.map((name, half) => ({ name, ...keys, outline: outlines[half] })));
    return names;
  };
  const mark = (central: boolean) => {
    const [spots, names] = [ground.markers(central), namesFor(MARKERS(cup), central)];
    return spots.map((at, half) => ({ name: names[half], at }));
  };

  const count = anyOf(0, 1, 2, 3, 3, 4)(cup);
  const buildings = lists.terrain.filter(({ held }) => held);
  for (let left = count; left > 0; left -= 2 - (left % 2)) {
    const [central, kind] = [left % 2 === 1, buildings.length > 0 ? perhaps(30, ...buildings)(cup) : undefined];
    const built = kind ? build(kind, central).map((name) => ({ terrain: name })) : [];
    const points = central ? between(1, 2)(cup) : 1;
    objectives.push(...(built.length > 0 ? built : mark(central)).map((site) => ({ ...site, points })));
  }
  if (cup.below(2) === 0) build(anyOf(...lists.terrain)(cup), true);
  for (let left = between(2, 5)(cup); left > 0; left--) build(anyOf(...lists.terrain)(cup), false);

  const turns = between(3, 6)(cup);
  const held = anyOf(
    { objectives: 'each-turn', 'from-turn': between(1, 2), 'per-unit-destroyed': anyOf(0, 1, 1, 2) },
    { objectives: 'at-end', 'per-unit-destroyed': anyOf(0, 1, 1) },
  );
  const scoring = drawn(objectives.length > 0 ? held(cup) : { 'per-unit-destroyed': 1 }, cup);
  return { terrain, mission: { turns, objectives, scoring } };
}
