import { readFileSync } from 'node:fs';
import { normalizePath, type Plugin } from 'vite';
import { isHouseRule, type RuleText } from '../../src/engine/ruleset.ts';

const TEXTS = 'virtual:rule-texts';
const ROW = /\['([\w-]+)', '(\w+)', (".*")\],$/gm;
/** All that shows a rule's text. None of it is on the first screen. */
const READERS = /\/web\/src\/(rules\/Rule|odds\/Why)\.tsx$/;

/** Keeps the texts of a list of rules out of the first screen, which needs only to know which have a ruling of ours. */
export function ruleTexts(list: string): Plugin {
  const file = normalizePath(list);
  return {
    name: 'affray-rule-texts',
    enforce: 'pre',
    apply: 'build',
    resolveId: (id) => (id === TEXTS ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${TEXTS}`) return undefined;
      const texts = Array.from(readFileSync(file, 'utf8').matchAll(ROW), ([, rule, , text]) => `'${rule}': ${text}`);
      const code = `import { RULES } from ${JSON.stringify(file)}; const texts = {${texts.join()}};
        for (const rule of RULES) rule.text = texts[rule.id] ?? rule.text;`;
      return { code, moduleSideEffects: true };
    },
    transform(code, id) {
      if (id !== file) return READERS.test(id) ? `import '${TEXTS}';${code}` : undefined;
      return code.replaceAll(ROW, (_, rule: string, basis: RuleText['basis'], text: string) => {
        return `['${rule}', '${basis}', '${isHouseRule({ id: rule, basis, text }) ? 'House:' : ''}'],`;
      });
    },
  };
}
