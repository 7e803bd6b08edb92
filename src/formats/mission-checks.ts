import type { Ruleset } from '../engine/ruleset.ts';
import type { Place } from '../engine/scenario/fields.ts';
import type { Objective } from '../engine/scenario/mission.ts';
import { type Scenario, sidesOf } from '../engine/scenario/scenario.ts';
import { quoted, suggestion } from '../engine/wording.ts';
import { isSimple } from '../space/geometry/simple-polygon.ts';
import { onMap } from '../space/hex.ts';
import { disc, onTable } from '../space/shape.ts';

function checkObjective({ table }: Scenario, map: Ruleset['map'], { at, terrain }: Objective, place: Place): void {
  if ((at === undefined) === (terrain === undefined))
    place.wrong('an objective is either a marker "at" a point, or a piece of "terrain"');
  if (at && map === 'inches' && table?.size && !onTable(disc(at, 0), table.size))
    place.at('at').wrong(`this is off the ${table.size.join(' by ')} inch table`);
  if (at && map === 'hexes' && !onMap(at, table?.size)) place.at('at').wrong('this is off the map');
  if (terrain === undefined) return;
  const names = (table?.terrain ?? []).map(({ name }) => name);
  const count = names.filter((name) => name === terrain).length;
  if (count === 0) place.at('terrain').wrong(`no terrain is called ${quoted(terrain)}; ${suggestion(terrain, names)}`);
  if (count > 1) place.at('terrain').wrong(`${count} pieces are called ${quoted(terrain)}; give this one its own name`);
}

/** A mission may name only sides and terrain that are there. */
export function checkMission(scenario: Scenario, map: Ruleset['map'], root: Place): void {
  const { mission } = scenario;
  if (!mission) return;
  const [place, sides] = [root.at('mission'), sidesOf(scenario)];
  if (map === 'none') return place.wrong('this game has no table; leave this out');
  const checkSide = (side: string | undefined, at: Place) => {
    if (side !== undefined && !sides.includes(side))
      at.wrong(`no unit is on a side called ${quoted(side)}; ${suggestion(side, sides)}`);
  };
  mission.objectives.forEach((objective, index) => {
    checkObjective(scenario, map, objective, place.at('objectives', index));
    checkSide(objective.for, place.at('objectives', index, 'for'));
  });
  for (const side of Object.keys(mission.scored ?? {})) checkSide(side, place.at('scored', side));
  for (const [side, outline] of Object.entries(mission.deployment ?? {})) {
    checkSide(side, place.at('deployment', side));
    if (map === 'inches' && (outline.length < 3 || !isSimple(outline)))
      place.at('deployment', side).wrong('an outline must enclose some ground, and must not cross itself');
  }
  if (mission.scoring['from-turn'] > mission.turns)
    place.at('scoring', 'from-turn').wrong(`the game ends after turn ${mission.turns}`);
}
