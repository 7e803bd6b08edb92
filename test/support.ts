import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { parseScenario, startGame } from '../src/index.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** The built command. */
export const COMMAND = join(ROOT, 'dist/cli.js');

/** The bundled scenarios, by name. */
export function examples() {
  const files = readdirSync(join(ROOT, 'examples')).filter((file) => file.endsWith('.yaml'));
  return Object.fromEntries(
    files.map((file) => [
      file.replace('.yaml', ''),
      parseScenario(readFileSync(join(ROOT, 'examples', file)), { file }),
    ]),
  );
}

/** Two sets of chances agree to 1e-9, a missing key being a chance of 0. */
export function expectChances(actual, expected) {
  for (const key of new Set([...Object.keys(actual), ...Object.keys(expected)])) {
    expect(
      Math.abs((actual[key] ?? 0) - (expected[key] ?? 0)),
      `${key}: ${actual[key]}, not ${expected[key]}`,
    ).toBeLessThan(1e-9);
  }
}

export const mean = (measure) =>
  Object.entries(measure).reduce((sum, [value, chance]) => sum + Number(value) * Number(chance), 0);

/** Makes these throws in order. Choices take the answers given under their names, in order, and then their policies. */
export function throwing(game, throws, answers = {}) {
  const left = Object.fromEntries(Object.entries(answers).map(([name, list]) => [name, [...list]]));
  const player = (choice) => left[choice.name]?.shift() ?? (choice.name === 'action' ? undefined : choice.suggestion());
  game.playOn(player, { realDice: true });
  for (const thrown of throws) {
    game.roll(thrown);
    game.playOn(player, { realDice: true });
  }
  return game;
}

/** A game played with real dice, as far as they go. */
export const rolled = (scenario, throws = [], answers = {}, options = {}) =>
  throwing(startGame(scenario, { ask: Object.keys(answers), ...options }), throws, answers);

export const unitIn = (game, name) => game.position().units.find((unit) => unit.name === name);

/** The error that a call throws. */
export function failureOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** A folder with these files in it, removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'affray-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  return folder;
}

/** Runs the built command. */
export function affray(args, options = {}) {
  const run = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { ...run, json: args.includes('--json') && run.stdout ? JSON.parse(run.stdout) : undefined };
}
