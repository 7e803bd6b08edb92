import type { Ruleset } from '../engine/ruleset.ts';
import type { Field } from '../engine/scenario/fields.ts';
import { declaredFor } from './scenario.ts';

const WRITTEN: Readonly<Record<string, string>> = {
  target: String.raw`^\s*\d+\s*\+?\s*$`,
  inches: String.raw`^\s*-?[\d.]+\s*(["\u201d]|in|inch|inches)?\s*$`,
};

function shapeOf(field: Field): object {
  const { kind, min, max, words = [], item, fields = {} } = field;
  switch (kind) {
    case 'flag':
      return words.length > 0 ? { enum: [true, false, ...words] } : { type: 'boolean' };
    case 'word':
      return words.length > 0 ? { enum: words } : { not: {} };
    case 'text':
    case 'unit':
    case 'dice':
      return { anyOf: [{ type: 'string' }, { type: 'number' }] };
    case 'any':
      return {};
    case 'list': {
      const many = { type: 'array', items: schemaOf(item!), minItems: min, maxItems: max };
      return field.single ? { anyOf: [many, schemaOf(item!)] } : many;
    }
    case 'table':
      return { type: 'object', additionalProperties: schemaOf(item!) };
    case 'record': {
      const properties = Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, schemaOf(each)]));
      const required = Object.keys(fields).filter((key) => fields[key]!.required);
      const keys = { type: 'object', properties, required, additionalProperties: false };
      return words.length > 0 ? { anyOf: [keys, { enum: words }] } : keys;
    }
    default: {
      const figure = { type: kind === 'whole' || kind === 'target' ? 'integer' : 'number', minimum: min, maximum: max };
      const others = [
        ...(WRITTEN[kind] ? [{ type: 'string', pattern: WRITTEN[kind] }] : []),
        ...(words.length > 0 ? [{ enum: words }] : []),
      ];
      return others.length > 0 ? { anyOf: [figure, ...others] } : figure;
    }
  }
}

function schemaOf(field: Field): object {
  return { ...(field.schema ?? shapeOf(field)), description: field.help, default: field.default };
}

const FILE = { type: 'string' };
const HOUSE_RULES = { anyOf: [FILE, { type: 'array', items: FILE }], description: 'House-rules files to play by.' };

function mayComeFromArmy({ required, ...unit }: { properties: object; required: string[] }): object {
  const army = { ...FILE, description: 'An army file to take this unit from; all its units, if none is named.' };
  const named = { type: 'string', description: 'Its name in that army, where `name` differs.' };
  return {
    ...unit,
    properties: { ...unit.properties, army, unit: named },
    anyOf: [{ required }, { required: ['army'] }],
  };
}

const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** The JSON Schema of a file whose keys are those of a record. */
export function schemaFor(title: string, declared: Field): object {
  const { properties, ...rest } = shapeOf(declared) as { properties: object };
  return JSON.parse(
    JSON.stringify({ $schema: DRAFT, title, ...rest, properties: { $schema: FILE, ...properties } }),
  ) as object;
}

/** The JSON Schema of a scenario for any of these games. It knows the standard spellings; the reader forgives more. */
export function jsonSchemaFor(rulesets: readonly Ruleset[]): object {
  const schema = {
    $schema: DRAFT,
    title: 'Affray scenario',
    type: 'object',
    properties: { system: { type: ['string', 'object'], description: 'A dice system of your own, or its file.' } },
    // The keys of a scenario with a system of its own are that system's to say.
    anyOf: [
      { required: ['game'], properties: { game: { enum: rulesets.map(({ id }) => id) } } },
      { required: ['system'] },
    ],
    allOf: rulesets.map((ruleset) => {
      const declared = declaredFor(ruleset);
      const game = shapeOf(declared) as { properties: { units: object } };
      const unit = shapeOf(declared.fields!['units']!.item!) as { properties: object; required: string[] };
      const units = { ...game.properties.units, items: mayComeFromArmy(unit) };
      const rest = { ...game, properties: { $schema: FILE, 'house-rules': HOUSE_RULES, ...game.properties, units } };
      const isIt = { properties: { game: { const: ruleset.id }, system: false } };
      return { if: isIt, else: {}, ['then' as string]: rest };
    }),
  };
  return JSON.parse(JSON.stringify(schema)) as object;
}
