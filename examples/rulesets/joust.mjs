// A whole game in one module. Two knights ride courses until one is unhorsed or has broken three lances.
// Try: affray odds examples/rulesets/joust.yaml --ruleset examples/rulesets/joust.mjs
import { defineGame, end, go, muster, ruleTexts, target, traitEffects, unitName, whole } from 'affray';

/** One lance: 0 for a miss, 1 if it breaks on the other's shield, and 2 if it throws the other down. */
function tilt(ref, { rider, other }) {
  const [own, enemy] = [rider.models[0], other.models[0]];
  const roll = (name, by, needs, bearing) => {
    const stage = { name, rule: name === 'hit' ? 'JO-RUN-1' : 'JO-RUN-2', sides: 6, target: needs };
    return ref.roll({ by, dice: 1, stages: [{ ...stage, effects: traitEffects(name, bearing) }] }) > 0;
  };
  if (!roll('hit', rider, own.need('aim'), { own: [own.traits], enemy: [enemy.traits], circumstances: [] })) return 0;
  return roll('hold', other, enemy.need('seat'), { own: [enemy.traits], enemy: [own.traits], circumstances: [] })
    ? 1
    : 2;
}

/** A step: a pure function of a small state, which goes on to a step or ends. */
function course(ref, { world, a, b }) {
  const blows = { [a]: ref.call(tilt, { rider: world.knights[a], other: world.knights[b] }) };
  blows[b] = ref.call(tilt, { rider: world.knights[b], other: world.knights[a] });
  const after = { ...world, lances: world.lances.map((lances, knight) => lances + Math.sign(blows[knight] ?? 0)) };
  const [ours, theirs] = [a, b].map((knight) =>
    blows[knight] === 2 ? 2 : Number(after.lances[knight] >= world.toWin),
  );
  ref.note('JO-RUN-3', () => `Lances broken: ${after.lances[a]} to ${after.lances[b]}`);
  if (ours + theirs === 0) return go(course, { world: after, a, b });
  return end(after, ours === theirs ? 'draw' : ours > theirs ? 'attacker-wins' : 'defender-wins');
}

const numberOf = (world, name) => world.knights.findIndex((knight) => knight.name === name);

export default defineGame({
  id: 'joust',
  name: 'Joust',
  die: 'd6',
  rules: ruleTexts([
    ['JO-RUN-1', 'house', 'Both knights ride at once, and each breaks a lance on a roll of Aim or more.'],
    ['JO-RUN-2', 'house', 'A knight who is hit must roll Seat or more, or be unhorsed.'],
    ['JO-RUN-3', 'house', 'Unhorsing the other wins. Failing that, so does breaking enough lances.'],
  ]),
  fields: {
    stats: { aim: target({ max: 6 }), seat: target() },
    state: { lances: whole({ default: 0 }) },
    options: { 'lances-to-win': whole({ default: 3, min: 1, max: 20, rule: 'JO-RUN-3' }) },
    fight: { attacker: unitName({ required: true }), defender: unitName({ required: true }) },
  },
  rolls: ['hit', 'hold'],
  steps: { course, tilt },
  setUp: (scenario) => ({
    knights: muster(scenario, [], () => 'lance'),
    lances: scenario.units.map(({ state }) => state.lances),
    toWin: scenario.options['lances-to-win'],
  }),
  snapshot: ({ lances }) => ({
    units: lances.map((broken) => ({ lost: [], state: { lances: broken } })),
    turn: { number: 1 },
  }),
  question: {
    outcomes: {
      'attacker-wins': { label: 'Won by {attacker}', phrase: 'to win', favours: 'attacker' },
      draw: { label: 'Draw', phrase: 'to draw', favours: 'neither' },
      'defender-wins': { label: 'Won by {defender}', phrase: 'to lose', favours: 'defender' },
    },
    title: ({ attacker, defender }) => `${attacker} riding against ${defender}`,
    begin: (world, { attacker, defender }) =>
      go(course, { world, a: numberOf(world, attacker), b: numberOf(world, defender) }),
    measure: (_start, world, fights) => ({ 'attacker-lances': world.lances[numberOf(world, fights.at(-1).attacker)] }),
    assumptions: ({ toWin }) => [`It takes ${toWin} lances to win.`],
  },
});
