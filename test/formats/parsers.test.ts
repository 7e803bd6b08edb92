import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { highest, lowest, makeDice, parseDice } from '../../src/dice/expression.ts';
import { inches, Place, target, whole } from '../../src/engine/scenario/fields.ts';
import { makeTrait, parseTrait } from '../../src/engine/traits.ts';
import { splitTraits } from '../../src/formats/import/cells.ts';
import { writeArmy } from '../../src/import.ts';
import { parseArmy } from '../../src/index.ts';
import { makeBase, parseBase } from '../../src/space/base.ts';
import {
  armedWith,
  bound,
  carrying,
  catalogue,
  entry,
  imported,
  issued,
  link,
  pick,
  points,
  roster,
  set,
  trooper,
  weapon,
} from './lists.ts';

const SEEDED = { seed: 8, numRuns: 500 };
const holds = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    SEEDED,
  );
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(''));
const space = fc.constantFrom('', ' ', '\u00A0');

describe('dice expressions', () => {
  test('are read as written, in any case and spacing', () => {
    const written = fc.tuple(
      fc.integer({ min: 1, max: 100 }),
      fc.constantFrom('d', 'D'),
      fc.integer({ min: 2, max: 100 }),
      space,
      fc.integer({ min: -9, max: 9 }),
    );
    fc.assert(
      fc.property(written, ([count, d, sides, gap, plus]) => {
        const dice = parseDice(`${gap}${count}${d}${sides}${gap}${plus < 0 ? '−' : '+'}${gap}${Math.abs(plus)}`);
        expect([lowest(dice), highest(dice)]).toEqual([count + plus, count * sides + plus]);
      }),
      SEEDED,
    );
  });

  test('are refused, or are finite and written back as the same dice', () => {
    holds(textOf('d', 'D', '0', '1', '6', '99999999999999999999', '+', '-', ' ', '.', 'e', 'x'), (text) => {
      const dice = parseDice(text);
      expect(dice && [parseDice(makeDice(dice)), Number.isSafeInteger(highest(dice))]).toEqual(dice && [dice, true]);
    });
  });
});

describe('stat values', () => {
  const read = (field, text) => {
    const place = new Place();
    const value = field.read(text, place);
    return place.problems.length > 0 ? undefined : value;
  };

  test('keep their figure whatever marks and spaces are round it', () => {
    holds(
      fc.tuple(
        fc.integer({ min: 1, max: 100 }),
        space,
        fc.constantFrom('', '+'),
        fc.constantFrom('', '"', '”', 'in', 'IN.'),
      ),
      ([figure, gap, plus, mark]) => {
        expect([
          read(target(), `${gap}${figure}${gap}${plus}`),
          read(inches(), `${figure}.5${gap}${mark}${gap}`),
        ]).toEqual([figure, figure + 0.5]);
      },
    );
  });

  test('are never guessed: what is accepted holds one figure, and is that figure', () => {
    holds(
      fc.tuple(
        fc.constantFrom(target(), inches(), whole()),
        textOf('4', '0', '+', '-', '.', ',', '"', ' ', 'e', 'x', '/', 'D'),
      ),
      ([field, text]) => {
        const value = read(field, text);
        expect(value === undefined ? [] : text.match(/[\d.]+|[ex/D,]/g).map(Number)).toEqual(
          value === undefined ? [] : [value],
        );
      },
    );
  });

  test('for bases are refused, or written back as the same base', () => {
    holds(textOf('25', '0', '.5', 'mm', 'x', ' ', 'square', 'round', '"', '/'), (text) => {
      const written = parseBase(text) && makeBase(parseBase(text));
      expect(written && makeBase(parseBase(written))).toBe(written);
    });
  });
});

describe('traits', () => {
  test('are the same when written and read again', () => {
    holds(textOf('Blast', '(', ')', ' ', '2D3+1', '!', 'é'), (text) => {
      expect(parseTrait(makeTrait(parseTrait(text)))).toEqual(parseTrait(text));
    });
  });

  test('in a list are split at commas, but not within brackets', () => {
    const trait = fc
      .tuple(
        fc.constantFrom('Blast', 'Fire in the Hole!', 'Anti-Tank'),
        fc.constantFrom('', ' (2)', ' (2", 1D8; Piercing (1))'),
      )
      .map((parts) => parts.join(''));
    holds(fc.tuple(fc.array(trait), fc.constantFrom(',', ', ', ' ; ', '\n')), ([traits, between]) => {
      expect(splitTraits(traits.join(between))).toEqual(traits);
    });
  });
});

describe('a list with any value spoilt is refused, or gives an army that reads back', () => {
  const gaff = weapon('Gaff', '6-12"', 2, 1, 'Blast (D3), Sly');
  const group = {
    name: 'Arms',
    constraints: [bound('min', 2)],
    selectionEntries: [entry('Boat', 'model', { costs: points(5), selectionEntries: [armedWith(gaff)] })],
  };
  const FILES = {
    catalogue: catalogue({
      selectionEntries: [
        entry('Eelers (5)', 'unit', {
          profiles: [trooper('Eelers')],
          selectionEntryGroups: [group],
          selectionEntries: [issued('Gaff', { infoLinks: [link('profile', 'Gaff', { modifiers: [set('Dice', 3)] })] })],
        }),
      ],
      sharedProfiles: [gaff],
    }).content,
    roster: roster('Firefight', [
      pick('Eelers (5)', 'unit', 1, {
        profiles: [trooper('Eelers')],
        costs: points(5),
        selections: [
          carrying(gaff),
          carrying(gaff, 2, 'Hook (Replace 1 Gaff)'),
          pick('Additional Eelers', 'upgrade', 2),
        ],
      }),
    ]).content,
    spreadsheet:
      'Name,Member,Models,Base,Spd,Def,Traits,Weapon,Range,Carried by\nEelers,,5,25mm,6,4+,Shield (2),Gaff,6-12,2\n,Reeve,1,,5,3+,Sly,Hook,A,1\n',
  };
  const junk = fc.constantFrom(
    '',
    '-',
    '0',
    '-3',
    '2.5',
    '1e99',
    '99999',
    '++',
    '(',
    '"',
    ',',
    'unit',
    'model',
    'constructor',
    '__proto__',
    'Gaff',
    'entry Boat',
    'x (0)',
  );

  test.each(Object.entries(FILES))('%s', async (kind, text) => {
    const spots = [...text.matchAll(kind === 'spreadsheet' ? /[^,\n]+/g : /(?<==")[^"]+|(?<=>)[^<\n]+/g)];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...spots), junk, async (spot, value) => {
        const content = text.slice(0, spot.index) + value + text.slice(spot.index + spot[0].length);
        const army = await imported({ name: kind, content }, 'firefight').catch((error) =>
          error.name === 'InputError' ? undefined : Promise.reject(error),
        );
        expect(army && parseArmy(writeArmy(army))).toEqual(army);
      }),
      { seed: 8, numRuns: 100 },
    );
  });
});
