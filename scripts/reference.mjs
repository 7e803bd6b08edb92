// The manual's reference pages, made from what the code declares. scripts/api.mjs writes them, and checks them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { load } from 'js-yaml';
import { ROOT } from './shell.mjs';

/** The package does not export these. */
const DECLARATIONS = `
  export { games } from './src/library/games.ts';
  export { grouped, LIMITS } from './src/engine/limits.ts';
  export { scenarioField } from './src/engine/scenario/scenario-fields.ts';
  export { effectKeys, traitRuleField } from './src/engine/scenario/trait-fields.ts';
  export { WHO } from './src/engine/trait-language.ts';
  export { MOST_ARMY_BYTES } from './src/formats/army.ts';
  export { MOST_SAVE_BYTES } from './src/formats/saved-game.ts';
  export { BUILT_IN } from './src/systems/language/names.ts';
  export { systemField } from './src/systems/language/system-field.ts';
  export { MOST } from './src/systems/language/system.ts';
  export { HOST_LIMITS } from './src/table/hosting.ts';`;
const outfile = join(ROOT, 'node_modules/.cache/affray-declarations.mjs');
const stdin = { contents: DECLARATIONS, resolveDir: ROOT };
buildSync({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
const declared = await import(pathToFileURL(outfile).href);
const { games, grouped, scenarioField } = declared;

const code = (word) => `\`${word}\``;
const codes = (words) => words.map(code).join(', ');
const row = (cells) => `| ${cells.map((cell) => String(cell || '').replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) => [heads, heads.map(() => '---'), ...rows].map(row).join('\n');
const page = (title, intro, parts) => {
  const notice = '<!-- Generated from the code by "npm run api -- --write". -->';
  return `${[notice, `# ${title}`, intro, ...parts.filter(Boolean)].join('\n\n')}\n`;
};
const gameCalled = (id) => games.find((game) => game.id === id);
const inside = (field) => field.fields ?? (field.item && inside(field.item));
const without = (fields, keys) => Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
const glossed = (words) =>
  Object.entries(words).map(([word, meaning]) => code(word) + (meaning.toLowerCase() === word ? '' : ` (${meaning})`));

const KINDS = { whole: 'whole number', flag: 'true, false', unit: "a unit's name", record: 'keys', table: 'by name' };

function valuesOf({ kind, item, words = [], min, max }) {
  if (kind === 'list' && min === 2) return 'point';
  if (kind === 'list') return `list${max ? ` (up to ${grouped(max)})` : ''}: ${valuesOf(item)}`;
  if (kind === 'whole' && min === max) return codes([min, ...words]);
  const name = kind === 'word' || (kind === 'any' && words.length > 0) ? [] : (KINDS[kind] ?? kind);
  return [name, words.map(code)].flat().join(', ');
}

function defaultOf({ required, default: usual }) {
  if (required) return 'needed';
  const flat = [usual ?? []].flat();
  if (flat.length === 0 || typeof flat[0] === 'object') return '';
  return code(Array.isArray(usual) ? `[${flat.join(', ')}]` : usual);
}

function keyRows(fields, under = '') {
  return Object.entries(fields).map(([key, field]) => {
    const notes = [field.help, field.measured && 'Only with no table.', field.rule && `Rule ${field.rule}.`];
    const name = code(under + key) + (field.aliases ? ` (${field.aliases.join(', ')})` : '');
    return [name, valuesOf(field), defaultOf(field), notes.filter(Boolean).join(' ')];
  });
}
const keyTable = (rows) => table(['Key', 'Values', 'Default', 'Meaning'], rows);
/** Each key, followed by those within it. */
const deepRows = (fields, under = '') =>
  Object.entries(fields).flatMap(([key, field]) => [
    ...keyRows({ [key]: field }, under),
    ...deepRows(inside(field) ?? {}, `${under}${key}.`),
  ]);

function commandsPage(helps) {
  const parsed = Object.entries(helps).map(([name, help]) => {
    const [usage, summary] = help.split('\n\n').map((part) => part.replaceAll(/\s+/g, ' '));
    const lines = help.replaceAll(/\n {3,}/g, ' ').matchAll(/^ {2}(?!-h,)(\S.*?) {2,}(.*)/gm);
    const rows = Array.from(lines, ([, term, meaning]) => row([code(term), meaning]));
    return { name, usage: usage.replace('Usage: ', ''), summary, rows };
  });
  const takers = (line) => parsed.flatMap(({ name, rows }) => (rows.includes(line) ? name : []));
  const isShared = (line) => line.startsWith('| `-') && takers(line).length > 3;
  const shared = [...new Set(parsed.flatMap(({ rows }) => rows))].filter(isShared);
  const takenBy = (line) => {
    const others = parsed.flatMap(({ name, rows }) => (rows.includes(line) ? [] : name));
    if (others.length === 0) return 'all';
    return others.length < 6 ? `all but ${others.join(', ')}` : takers(line).join(', ');
  };
  return page(
    'Commands and flags',
    'As `affray COMMAND --help` gives them. [Commands](../commands.md) has their output.',
    [
      '## Shared flags',
      [table(['Flag', 'Meaning', 'Taken by'], []), ...shared.map((line) => `${line} ${takenBy(line)} |`)].join('\n'),
      ...parsed.flatMap(({ name, usage, summary, rows }) => {
        const own = rows.filter((line) => !isShared(line));
        return [`## ${name}`, `${code(usage)}: ${summary}`, [table(['Takes', 'Meaning'], []), ...own].join('\n')];
      }),
    ],
  );
}

function scenariosPage() {
  const game = gameCalled('firefight');
  const top = scenarioField(game).fields;
  const unit = inside(top.units);
  const common = (field, own) => without(inside(field), Object.keys(own));
  const anyGame = { ...top.game, words: games.map(({ id }) => id) };
  return page('Scenario keys', 'The keys that every game has. [Each game](games.md) adds its own.', [
    keyTable([
      ...keyRows({ ...top, game: anyGame }),
      ...keyRows(inside(top.turn), 'turn.'),
      ...keyRows(inside(top.table), 'table.'),
      ...keyRows(common(inside(top.table).terrain, game.fields.terrain), 'table.terrain.'),
      ...keyRows(common(top.actions, game.fields.action), 'actions.'),
    ]),
    '## A unit',
    keyTable([
      ...keyRows(unit),
      ...keyRows(common(unit.weapons, game.fields.weapon), 'weapons.'),
      ...keyRows(inside(unit.members), 'members.'),
    ]),
    '## An upgrade',
    keyTable([...keyRows(inside(unit.upgrades)), ...keyRows(inside(unit.limits), 'limits.')]),
    '## A mission',
    keyTable(deepRows(inside(top.mission))),
  ]);
}

const PARTS = { weapon: 'weapons', side: 'sides.NAME', action: 'actions' };
const WORDS = { values: 'change', events: 'event', deeds: 'do', tests: 'test', counts: 'for-each', actions: 'action' };

const EXAMPLES = readdirSync(join(ROOT, 'examples'))
  .filter((file) => file.endsWith('.yaml'))
  .toSorted()
  .map((file) => ({ name: file.replace('.yaml', ''), ...load(readFileSync(join(ROOT, 'examples', file), 'utf8')) }));
const examplesOf = ({ id }) =>
  EXAMPLES.flatMap(({ game, name, title }) => (game === id ? glossed({ [name]: title }) : []));

function gameSection(game) {
  const { fields, question, battle, guides, rolls, circumstances, language = {} } = game;
  const own = { ...fields, action: without(fields.action, ['do']) };
  const acts = (fields.action.do?.words ?? []).map((name) => {
    const keys = [...new Set(battle.takes[name])];
    return code(name) + (keys.length > 0 ? ` (${keys.join(', ')})` : '');
  });
  const choices = (routine) =>
    Object.entries(guides?.choices ?? {}).flatMap(([name, each]) =>
      Boolean(each.routine) === routine ? glossed({ [name]: each.label }) : [],
    );
  const lists = [
    ['Examples', examplesOf(game)],
    ['Outcomes', Object.keys(question.outcomes).map(code)],
    ["An action's `do`, with its keys", game.map === 'none' ? [] : acts],
    ['Choices', choices(false)],
    ['Routine choices, for `--ask`', choices(true)],
    ["A trait's `roll`", rolls.map(code)],
    ['`when`, `unless`', circumstances.map(code)],
    ...Object.entries(WORDS).map(([part, key]) => [code(key), glossed(language[part] ?? {})]),
    ["A scope's states", glossed(language.states ?? {})],
    ["Traits to `grant` in play, besides one's own", language.passing ?? []],
  ];
  return [
    `## ${game.id}`,
    keyTable(Object.entries(own).flatMap(([part, keys]) => deepRows(keys, `${PARTS[part] ?? part}.`))),
    table(
      ['For', 'Names'],
      lists.flatMap(([what, names]) => (names.length > 0 ? [[what, names.join(', ')]] : [])),
    ),
  ];
}

function gamesPage() {
  const warpath = gameCalled('warpath');
  const isSystem = (game) => game.fromSystem && game.id !== 'custom';
  const systems = games.filter(isSystem).map(({ id, summary, question, fields: { stats, weapon, fight } }) => {
    const keys = [stats, weapon, without(fight, ['attacker', 'defender']), question.outcomes];
    return [`[${code(id)}](../../systems/${id}.yaml)`, summary, ...keys.map((part) => codes(Object.keys(part)))];
  });
  const intro =
    'Short names for a key are in brackets. `affray rules GAME` lists the rules, and with `--special` the traits.';
  return page("Each game's keys and names", intro, [
    ...games.flatMap((game) => (isSystem(game) || game === warpath ? [] : gameSection(game))),
    '## warpath',
    `As [firefight](#firefight), but \`options.engage-within\` is ${warpath.fields.options['engage-within'].default}.`,
    `Its examples are ${examplesOf(warpath).join(', ')}.`,
    '## Dice systems',
    table(['`game`', 'Its dice', '`stats`', '`weapons`', '`fight`', 'Outcomes'], systems),
  ]);
}

function languagePage() {
  const vanguard = gameCalled('vanguard');
  const trait = inside(declared.traitRuleField(vanguard));
  const [plain, system] = [declared.effectKeys(vanguard), inside(declared.systemField())];
  const [attack, step] = [inside(system.attack), inside(system.round)];
  const roll = inside(attack.rolls);
  const scope = inside(inside(trait.effects).to);
  const besides = (fields, others) =>
    Object.fromEntries(Object.entries(fields).filter(([key, { help }]) => !others[key] || others[key].help !== help));
  const sections = {
    'A trait, besides its name, text and effects': without(trait, ['name', 'text', 'effects']),
    'An effect, in any game': plain,
    'An effect on a table, besides': besides(inside(trait.effects), plain),
    'A scope': { ...scope, who: { help: glossed(declared.WHO).join(', ') } },
    'An effect in a dice system, besides': besides(inside(inside(system.traits).effects), plain),
    'A system': system,
    'A key under stats, weapon, state or fight': inside(system.stats),
    'A step of the round, besides the keys of a roll': besides(step, roll),
    'A move under turns': inside(step.turns),
    'The attack': attack,
    "The attack's weapons": inside(attack.weapons),
    'A roll': roll,
    Damage: inside(system.damage),
    'An outcome': inside(system.outcomes),
    Rosters: inside(system.rosters),
    'Names that every system has': Object.fromEntries(
      Object.entries(declared.BUILT_IN).map(([name, help]) => [name, { help }]),
    ),
  };
  const intro = '[House rules](../house-rules.md) and [the rules language](../language.md) say how these are used.';
  const rowsOf = (fields) =>
    Object.entries(fields).map(([key, each]) => [code(key) + (defaultOf(each) && ` (${defaultOf(each)})`), each.help]);
  return page(
    'The keys of traits and dice systems',
    intro,
    Object.entries(sections).flatMap(([title, fields]) => [
      `## ${title}`,
      table(['Key, and its default', 'Meaning'], rowsOf(fields)),
    ]),
  );
}

function limitsPage() {
  const { LIMITS, MOST, HOST_LIMITS } = declared;
  const limits = (values, labels) =>
    table(
      ['Limit', 'Value'],
      Object.entries(values).map(([key, value]) => {
        if (!labels[key]) throw new Error(`The limit "${key}" needs words in scripts/reference.mjs.`);
        return [labels[key], /bytes$/i.test(key) ? `${value / 1e6} MB` : grouped(value)];
      }),
    );
  const intro =
    "Input past a limit is refused, and the message names the limit. A megabyte is 1,000,000 bytes. The lengths of a scenario's lists are [with its keys](scenarios.md).";
  return page('Limits', intro, [
    limits(
      { armyBytes: declared.MOST_ARMY_BYTES, saveBytes: declared.MOST_SAVE_BYTES, ...LIMITS },
      {
        armyBytes: 'An army file',
        saveBytes: 'A saved game',
        scenarioBytes: 'A scenario, house rules, the contents of a link; what YAML aliases add',
        nesting: "Levels of YAML or JSON, or of a catalogue's links",
        files: 'Army files, or house-rules files, that one scenario names',
        importBytes: 'A roster, catalogue, spreadsheet or picture, after unzipping',
        xmlNesting: 'Levels of XML. No entity is expanded',
        linked: "Entries that one catalogue unit's links reach. Past it, the unit is skipped",
        cells: 'Rows times columns in one sheet',
        merged: 'Merged cells in one sheet',
        models: 'Models in a scenario',
        upgrades: 'Upgrades of a unit',
        corners: 'Terrain corners',
        dice: 'Dice in one roll, before explosions',
        sweepPoints: 'Points in one sweep',
        pairings: 'Pairs in one ranking',
      },
    ),
    '## A dice system',
    limits(MOST, {
      bytes: 'Its file',
      phrase: 'Characters in a phrase',
      nesting: 'Charts, one within another',
      words: 'Words in a figure or a circumstance, with those that it uses written out',
      keys: 'Names in one group; rows of a chart',
      steps: 'Steps in a round',
      lanes: "Different ways that one attack's successes may go",
    }),
    '## A host of games',
    limits(HOST_LIMITS, {
      messageBytes: 'A message, such as the game that is handed over. Past it, the socket is closed with code 1009',
      messages: 'Messages from one connection in 10 seconds. Past it, it is told, and closed',
      gameBytes: 'A game, as saved. Past it, the move is refused',
      games: 'Games, unless `--most-games` says otherwise',
      connections: 'Connections',
      watchers: 'Watchers of one game',
      devicesToASeat: 'Tabs or devices in one seat. Past it, the oldest is told, and closed',
      moveSeconds: 'Seconds that the rules may take over one move',
    }),
  ]);
}

/** Each page under its path. `helps` has what each command prints for --help. */
export const referencePages = (helps) => ({
  'docs/reference/commands.md': commandsPage(helps),
  'docs/reference/scenarios.md': scenariosPage(),
  'docs/reference/games.md': gamesPage(),
  'docs/reference/language.md': languagePage(),
  'docs/reference/limits.md': limitsPage(),
});
