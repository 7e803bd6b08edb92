// Keeps api/ and docs/reference/ in step with what the package offers. With --write it records a change; without, it fails on one.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, ROOT } from './shell.mjs';
import { stepInputs } from './step-inputs.mjs';

build();
const affray = await import(pathToFileURL(join(ROOT, 'dist/lib/index.js')).href);
const { referencePages } = await import('./reference.mjs');
const { CompilerState, Extractor, ExtractorConfig } = await import('@microsoft/api-extractor');

const declarations = (entry) => join(ROOT, `dist/lib/${entry}.d.ts`);
// One compiler serves every entry.
const additionalEntryPoints = ['board', 'import'].map(declarations);
let compilerState;

function typesOf(entry) {
  const folder = mkdtempSync(join(tmpdir(), 'affray-api-'));
  const quiet = { default: { logLevel: 'none', addToApiReportFile: false } };
  const configObject = {
    projectFolder: ROOT,
    mainEntryPointFilePath: declarations(entry),
    newlineKind: 'lf',
    compiler: {
      overrideTsconfig: { compilerOptions: { module: 'nodenext', target: 'es2023', types: [], skipLibCheck: true } },
    },
    apiReport: {
      enabled: true,
      reportFileName: entry,
      reportFolder: folder,
      reportTempFolder: folder,
      includeForgottenExports: true,
    },
    messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
  };
  try {
    const config = ExtractorConfig.prepare({ configObject, packageJsonFullPath: join(ROOT, 'package.json') });
    compilerState ??= CompilerState.create(config, { additionalEntryPoints });
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => (message.handled = true),
    });
    const report = readFileSync(join(folder, `${entry}.api.md`), 'utf8');
    for (const [, name] of report.matchAll(/^\/\/ @public \(undocumented\)\nexport \w+ (\w+)/gm)) {
      console.error(`${name} is exported, and needs a doc comment.`);
      process.exitCode = 1;
    }
    // Whether a name has a comment is no part of the interface.
    return report.replaceAll(/^ *\/\/ (?:@public.*|\(undocumented\))\n/gm, '');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What each command prints for --help. */
function commandHelps() {
  const help = (...args) =>
    execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...args, '--help'], { encoding: 'utf8' });
  const names = [
    ...help()
      .split('Commands:')[1]
      .matchAll(/^ {2}(?!help)([a-z-]+)/gm),
  ].map(([, name]) => name);
  return Object.fromEntries(names.map((name) => [name, help(name)]));
}

function commands(helps) {
  const lines = Object.values(helps).flatMap((help) => help.match(/^Usage: .*|^ {2}-\S+(?: \S+)*/gm));
  return `${lines.join('\n')}\n`;
}

function keysOf(schema, path) {
  const inner = [schema.items, schema.additionalProperties, ...(schema.anyOf ?? [])].filter(Boolean);
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, each]) => {
    const facts = [each.enum?.join('|'), each.default !== undefined && `= ${JSON.stringify(each.default)}`];
    return [[`${path}.${key}`, ...facts.filter(Boolean)].join(' '), ...keysOf(each, `${path}.${key}`)];
  });
  return [...own, ...inner.flatMap((each) => keysOf(each, path))];
}

function scenarioKeys() {
  const { games, scenarioSchema } = affray;
  const lines = scenarioSchema().allOf.flatMap((branch, index) => {
    const { id, rules, traits, rolls, circumstances, question, guides } = games[index];
    const names = {
      rules: rules.map((rule) => rule.id),
      traits: traits.map(({ name }) => JSON.stringify(name)),
      rolls,
      circumstances,
      outcomes: Object.keys(question.outcomes),
      choices: Object.keys(guides?.choices ?? {}),
    };
    return [
      ...keysOf(branch.then, id),
      ...Object.entries(names).map(([what, list]) => `${id} ${what}: ${list.join(' ')}`.trim()),
    ];
  });
  return `${[...new Set(lines)].join('\n')}\n`;
}

const helps = commandHelps();
const reports = {
  'api/affray.api.md': typesOf('index'),
  'api/affray-board.api.md': typesOf('board'),
  'api/affray-import.api.md': typesOf('import'),
  'api/commands.txt': commands(helps),
  'api/scenario-keys.txt': scenarioKeys(),
  'api/steps.txt': stepInputs(affray),
  ...referencePages(helps),
};

for (const [name, report] of Object.entries(reports)) {
  const file = join(ROOT, name);
  if (process.argv.includes('--write')) writeFileSync(file, report);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
    console.error(`${name} has changed. If that breaks no promise, run "npm run api -- --write", and commit it.`);
    process.exitCode = 1;
  }
}
