import type { Chances, OutcomeText } from '../engine/ruleset.ts';
import { listed, percent, plural } from '../engine/wording.ts';
import { shownChance } from '../odds/sampled.ts';
import type { Board } from './evaluation/game-facts.ts';
import type { Outlook } from './look-ahead.ts';
import type { Decision } from './search/decision.ts';
import type { Forecaster } from './search/forecaster.ts';
import { threatsAt } from './search/guesses.ts';
import type { Plan } from './search/plans.ts';
import type { Reply } from './supposition.ts';

/** Changes smaller than this share of a unit are not worth a word. */
const SLIGHT = 0.01;

export function chancesIn<World>({ endings }: Outlook<World>): Chances | undefined {
  const chances = new Map<string, number>();
  for (const { outcome, chance } of endings)
    if (outcome !== undefined) chances.set(outcome, (chances.get(outcome) ?? 0) + chance);
  return chances.size > 0 ? Object.fromEntries(chances) : undefined;
}

function chanceOf<World>(outlook: Outlook<World>, outcome: string): string {
  const chance = chancesIn(outlook)?.[outcome] ?? 0;
  // Only an outcome that every ending has is certain, however its chances add up.
  if (outlook.exact)
    return percent(outlook.endings.every((each) => each.outcome === outcome) ? 1 : Math.min(chance, 0.999), 0);
  // A sampled outlook has an ending for each trial.
  const trials = outlook.endings.length;
  return shownChance(Math.round(chance * trials) / trials, trials, 0);
}

/** The two likeliest outcomes, as in "attacker wins 43%, charge fails 31%". */
export function likeliestOf<World>(outlook: Outlook<World>): string {
  const likeliest = Object.entries(chancesIn(outlook) ?? {}).toSorted(([, a], [, b]) => b - a);
  const words = likeliest.map(([outcome]) => `${outcome.replaceAll('-', ' ')} ${chanceOf(outlook, outcome)}`);
  return words.slice(0, 2).join(', ');
}

function ifThey({ answer, label }: Reply): string {
  if (answer === 'none') return 'if they do nothing';
  return typeof answer === 'string' ? `if they ${answer.replaceAll('-', ' ')}` : `if they choose "${label}"`;
}

/** As in "67% to win, 43% if they evade". */
export function oddsOf<World>(
  { decision }: Forecaster<World>,
  { idea: { answer }, outlook, reactions = [] }: Plan<World>,
): string | undefined {
  const texts: Readonly<Record<string, OutcomeText>> = decision.facts.setting.ruleset.question.outcomes;
  const chances = chancesIn(outlook) ?? {};
  const hoped = Object.keys(texts).filter((outcome) => texts[outcome]!.favours === 'attacker');
  const [outcome] = hoped.filter((each) => each in chances).toSorted((a, b) => chances[b]! - chances[a]!);
  if (outcome === undefined) return undefined;
  const usual = chanceOf(outlook, outcome);
  const changeBy = (other: Outlook<World>) => Math.abs((chancesIn(other)?.[outcome] ?? 0) - chances[outcome]!);
  const others = reactions
    .filter((each) => changeBy(each.outlook) >= 0.02)
    .toSorted((a, b) => changeBy(b.outlook) - changeBy(a.outlook))
    .map((each) => `${chanceOf(each.outlook, outcome)} ${ifThey(each.reply)}`);
  const phrase = texts[outcome]!.phrase.replaceAll(/\{(\w+)\}/g, (_, role) =>
    role === 'attacker' ? answer.unit : (answer.target ?? 'it'),
  );
  return [`${usual} ${phrase}`, ...others.slice(0, 2)].join(', ');
}

/** What each unit stands to lose, as in "on average Wardens lose 31% and Reavers 9%". */
export function lossesOf<World>(
  { decision, side }: Forecaster<World>,
  { endings, exact }: Outlook<World>,
): string | undefined {
  const { facts, board } = decision;
  const lost = board.map(() => 0);
  for (const { world, chance } of endings.filter((each) => each.chance > 1e-6)) {
    for (const { unit, standing } of board.filter((piece) => piece.standing.strength > 0))
      lost[unit]! += chance * (1 - facts.standing(world, unit).strength / standing.strength);
  }
  const shares = board
    .filter(({ unit }) => lost[unit]! >= SLIGHT)
    .toSorted((a, b) => Number(a.side === side) - Number(b.side === side))
    .map(({ unit }) => `${facts.setting.scenario.units[unit]!.name} ${percent(Math.min(1, lost[unit]!), 0)}`);
  return shares.length > 0
    ? `average losses${exact ? '' : ` in ${plural(endings.length, 'trial')}`}: ${listed(shares.slice(0, 4))}`
    : undefined;
}

function objectivesOf<World>({ facts, board }: Decision<World>, after: Board, actor: number): string[] {
  const [was, is] = [board[actor]!, after[actor]!];
  const { map } = facts.setting.ruleset;
  const [nearest] = [...facts.sites.keys()].toSorted((a, b) => is.away[a]! - is.away[b]!);
  return facts.sites.flatMap(({ name }, site) => {
    if (is.there[site]! > 0) return `${was.there[site]! > 0 ? 'stays at' : 'reaches'} ${name}`;
    if (was.there[site]! > 0) return `gives up ${name}`;
    if (site !== nearest || is.away[site]! > was.away[site]! - 0.5) return [];
    const left = Math.max(1, Math.round(is.away[site]!));
    return `ends ${map === 'hexes' ? plural(left, 'hex', 'hexes') : plural(left, 'inch', 'inches')} from ${name}`;
  });
}

/** What an action does for a unit's position, if it ends as is likeliest. Of a fight, only where it leaves the unit is told. */
export function groundOf<World>(
  { decision, sketch }: Forecaster<World>,
  { first, actor }: Plan<World>,
  fights: boolean,
): string[] {
  const [was, is, after] = [decision.board[actor]!, first.board[actor]!, first.sketchOf()];
  if (is.standing.strength <= 0) return [];
  const objectives = objectivesOf(decision, first.board, actor);
  if (fights) return objectives.filter((words) => /^(reaches|gives up)/.test(words));
  const block = sketch.blocks[actor]!;
  const then = threatsAt(sketch, { ...block, ready: false, guard: block.can.spent });
  const [now, notable] = [threatsAt(after, after.blocks[actor]!), 5 * SLIGHT * sketch.priceOf(block)];
  const engaged = is.standing.engaged.length - was.standing.engaged.length;
  return [
    ...objectives,
    is.standing.cover !== was.standing.cover && (is.standing.cover ? 'gains cover' : 'leaves cover'),
    is.standing.fitness > was.standing.fitness + 0.1 && 'steadies the unit',
    engaged !== 0 && (engaged > 0 ? 'starts a fight' : 'gets out of the fight'),
    engaged === 0 && is.standing.engaged.length > 0 && 'stays in the fight',
    now.menace - then.menace > notable && 'is better placed to attack next turn',
    then.danger - now.danger > notable && 'is in less danger',
    now.danger - then.danger > notable && 'is in more danger',
  ].filter((words) => words !== false);
}
