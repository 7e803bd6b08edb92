// Firefight with one step replaced: a unit that is down to its last few models strikes twice.
// Try: affray odds examples/rulesets/last-stand.yaml --ruleset examples/rulesets/last-stand.mjs
import { extendGame, firefight, ruleTexts, whole } from 'affray';

export default extendGame(firefight, {
  id: 'last-stand',
  name: 'Firefight with last stands',
  rules: ruleTexts([['LS-ASL-1', 'house', 'A unit that fights with "last-stand-at" models or fewer strikes twice.']]),
  fields: { options: { 'last-stand-at': whole({ default: 2, max: 100, rule: 'LS-ASL-1' }) } },
  replace: {
    strike(ref, { attack, guard }, original) {
      const models = attack.ranks.reduce((sum, { count }) => sum + count, 0);
      ref.cite('LS-ASL-1');
      if (models === 0 || models > attack.by.options['last-stand-at']) return original(ref, { attack, guard });
      ref.note('LS-ASL-1', () => `${attack.by.name}: a last stand, and so twice the dice`);
      const ranks = attack.ranks.map(({ model, count }) => ({ model, count: 2 * count }));
      return original(ref, { attack: { ...attack, ranks }, guard });
    },
  },
});
