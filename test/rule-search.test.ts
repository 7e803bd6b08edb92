import { expect, test } from 'vitest';
import { gameNamed } from '../src/index.ts';
import { mentioning } from '../src/report/rule-search.ts';

const firefight = gameNamed('firefight');
const found = (words) => firefight.rules.filter(mentioning(firefight, words)).map(({ id }) => id);

test.each(['overrun', 'overruns', 'Overrunning', 'overrun?', '"overruns"', 'losers destroying', 'wp-asl-12', 'overr'])(
  'a search for %s finds the rule, whatever form its words have there',
  (words) => expect(found(words)).toContain('WP-ASL-12'),
);

test('a search finds no rule that lacks one of its words', () => {
  expect(found('overruns zeppelins')).toEqual([]);
  expect(found('WP-ASL-12')).not.toContain('WP-ASL-1');
  expect(found('???')).toEqual([]);
});
