import { InputError, type Problem } from '../../engine/errors.ts';
import { facingOf, muster } from '../../engine/muster.ts';
import type { Snapshot } from '../../engine/ruleset.ts';
import { slotBy, type Values } from '../../engine/scenario/fields.ts';
import { openingTurn, type Scenario } from '../../engine/scenario/scenario.ts';
import { sitesOf } from '../../engine/sites.ts';
import { hexKey, hexText, turned } from '../../space/hex.ts';
import { type Combatant, Fighter, isSlain } from './combatants.ts';
import { FIELDS, type Keys } from './fields.ts';
import { blankOf } from './gist.ts';
import { changed, Ground, holderOf, inMeleeWith, named, parting, type World } from './world.ts';

type State = Partial<Values<Keys['state']>>;

function withState(one: Combatant, state: State, names: readonly string[]): Combatant {
  const { is, body, round } = one;
  const places = (given: readonly string[] | undefined) => given?.map((name) => names.indexOf(name));
  const hp = state.hp === undefined ? body.hp : Math.max(state.hp, is.stats['dies-at']);
  const attacksLost = state['attacks-lost'] ?? body.attacksLost;
  const stunned = attacksLost >= is.stats.attacks || (state.stunned ?? body.stunned);
  return {
    ...one,
    body: { hp, stunned, attacksLost: stunned ? 0 : attacksLost },
    foes: places(state['in-melee']) ?? one.foes,
    set: state.set ?? one.set,
    broken: state.broken ?? one.broken,
    checked: state['morale-checked'] ?? one.checked,
    attacksMade: state['attacks-made'] ?? one.attacksMade,
    acted: state.acted ?? one.acted,
    round: {
      points: state['points-spent'] ?? round.points,
      stride: state.stride ?? round.stride,
      strideChanged: state['stride-changed'] ?? round.strideChanged,
      provoked: places(state.provoked) ?? round.provoked,
    },
  };
}

function groundOf(scenario: Scenario<Keys>): Ground {
  const walls = scenario.table?.terrain.filter(({ kind }) => kind === 'blocked') ?? [];
  const blocked = new Map(walls.flatMap(({ name, outline }) => outline.map((hex) => [hexKey(hex), name] as const)));
  return new Ground(scenario.table?.size, blocked, sitesOf(scenario, 'hexes'));
}

function problemsOf(scenario: Scenario<Keys>, ground: Ground): Problem[] {
  return scenario.units.flatMap((unit, index) => {
    const [[q, r, up] = [], facing] = [unit.at?.[0], facingOf(unit, 0)];
    const bar = q === undefined || r === undefined || unit.lost?.length ? undefined : ground.bar([q, r]);
    const faults = {
      facing: facing % 60 !== 0 && `a facing on hexes is a multiple of 60, not ${facing}`,
      at: (up !== undefined && 'a hex is two numbers, [q, r]') || (bar && `this hex is ${bar}`),
    };
    return Object.entries(faults).flatMap(([key, message]) =>
      message ? [{ path: ['units', index, key], message }] : [],
    );
  });
}

export function setUp(scenario: Scenario<Keys>): World {
  const ground = groundOf(scenario);
  const problems = problemsOf(scenario, ground);
  if (problems.length > 0) throw new InputError(problems);
  const names = scenario.units.map(({ name }) => name);
  const combatants = muster(scenario, [], slotBy(FIELDS.weapon)).map((unit) => {
    const [is, spot] = [new Fighter(unit, scenario.options), unit.text.at?.[0]];
    const unhurt: Combatant = {
      ...blankOf(is),
      at: spot && [spot[0], spot[1]],
      facing: turned(facingOf(unit.text, 0) / 60, 0),
    };
    return withState(
      unhurt,
      { ...unit.text.state, ...(unit.alive.length === 0 && { hp: is.stats['dies-at'] }) },
      names,
    );
  });
  const { number, side } = openingTurn(scenario);
  return { combatants, ground, round: number, side, cleared: 0 };
}

function stateOf(world: World, one: Combatant): State {
  const { is, body, round } = one;
  if (isSlain(one)) return { hp: is.stats['dies-at'] };
  const foes = one.at ? [] : inMeleeWith(world, one).map((foe) => foe.is.name);
  const marks = {
    stunned: body.stunned,
    set: one.set,
    broken: one.broken,
    'morale-checked': one.checked,
    'attacks-lost': body.attacksLost,
    'attacks-made': one.attacksMade,
    'in-melee': foes.length > 0 && foes,
    acted: one.acted,
    'points-spent': round.points,
    stride: round.stride,
    'stride-changed': round.strideChanged,
    provoked: round.provoked.length > 0 && round.provoked.map((enemy) => world.combatants[enemy]!.is.name),
  };
  const state: State = body.hp === undefined ? {} : { hp: body.hp };
  return Object.assign(state, Object.fromEntries(Object.entries(marks).filter(([, value]) => value)));
}

export function snapshot(world: World): Snapshot<Keys> {
  return {
    units: world.combatants.map((one) => ({
      lost: isSlain(one) ? [1] : [],
      ...(one.at && { at: [one.at], facing: [one.facing * 60] }),
      state: stateOf(world, one),
    })),
    turn: { number: world.round, side: world.side },
  };
}

export function amend(world: World, name: string, state: State): World {
  const before = named(world, name);
  if (before.at && state['in-melee']) throw new InputError('on a map, who is in melee is measured');
  const after = withState(
    before,
    state,
    world.combatants.map(({ is }) => is.name),
  );
  const holder = before.at && isSlain(before) && !isSlain(after) && holderOf(world, before.at);
  if (holder) throw new InputError(`${name} cannot get up, as ${holder.is.name} now holds ${hexText(holder.at!)}`);
  return changed(state['in-melee'] ? parting(world, before.is.index) : world, before.is.index, after);
}
