import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, odds } from '../src/index.ts';
import { expectChances, ROOT } from './support.ts';

// Scenarios whose answers were worked out apart from this code.
const folder = join(ROOT, 'test/cases');

describe.each(readdirSync(folder))('%s', (file) => {
  const cases = JSON.parse(readFileSync(join(folder, file), 'utf8'));

  test.for(cases.filter(({ command }) => command === 'odds'))('$title', ({ scenario, expect: wanted }) => {
    const answer = odds(scenario);
    expect(answer.method).toBe('exact');
    expect(answer).toMatchObject(wanted.reaction ? { reaction: wanted.reaction } : {});
    expect(wanted.outcomes ?? wanted.measures).toBeDefined();
    if (wanted.outcomes) expectChances(answer.outcomes, wanted.outcomes);
    for (const [name, chances] of Object.entries(wanted.measures ?? {})) expectChances(answer.measures[name], chances);
  });

  test.for(cases.filter(({ command }) => command === 'check'))('$title', ({ scenario, expect: wanted }) => {
    const verdict = check(scenario);
    expect(verdict.legal).toBe(wanted.legal);
    expect(wanted.rules ?? [undefined]).toContain(verdict.rule);
  });
});
