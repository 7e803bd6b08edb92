import { type Chain, hiddenIn, listIn, type Picked, type Picker } from './defaults.ts';
import type { Library } from './library.ts';
import { Modifiers } from './modifiers.ts';
import { numberIn, isPoints, type Profile, profileOf, type Selection, type SpecialRule, valueOf } from './selection.ts';
import { type Tag, tidy } from './tree.ts';

interface Info {
  readonly profiles: Profile[];
  readonly rules: SpecialRule[];
}

function gather(owner: Chain, self: Picked, picker: Picker, into: Info, depth = 0): Info {
  for (const holder of owner) {
    for (const tag of holder.list('profiles', 'rules', 'infoGroups', 'infoLinks')) {
      picker.step(tag, depth);
      // A rule in a file that was not given still has the name of its link.
      const chain = picker.follow(tag, holder) ?? (tag.get('type') === 'rule' ? ([tag] as const) : undefined);
      if (!chain) continue;
      const [[target], modifiers] = [chain, new Modifiers(chain, self, picker.note)];
      if (hiddenIn(chain, modifiers)) continue;
      const name = tidy(modifiers.apply('name', target.get('name')));
      if (target.kind === 'infoGroup') gather(chain, self, picker, into, depth + 1);
      else if (target.kind === 'profile') {
        const cells = target.list('characteristics').map((each) => {
          const [id, heading] = [each.get('typeId') || each.get('characteristicTypeId'), each.get('name')];
          return [heading, modifiers.apply(id, valueOf(each), `${heading} of ${name}`)] as const;
        });
        into.profiles.push({ ...profileOf(target), name, cells });
      } else if (name) into.rules.push({ name, text: modifiers.apply('description', target.textOf('description')) });
    }
  }
  return into;
}

function pointsOf({ chain }: Picked, modifiers: Modifiers, library: Library): number | undefined {
  const costs = listIn(chain, 'costs').filter(isPoints);
  // A link's cost stands in for its entry's, but editors give every link a cost of 0.
  const cost = costs.findLast((each) => Number(each.get('value')) !== 0) ?? costs[0];
  const type = cost ?? library.volumes.flatMap(({ root }) => root.list('costTypes')).find(isPoints);
  if (!type) return undefined;
  const id = type.get('typeId') || type.get('costTypeId') || type.get('id');
  return numberIn(modifiers.apply(id, cost?.get('value') ?? '0', 'points'), 'points', cost ?? chain[0]);
}

function categoriesOf({ chain }: Picked, modifiers: Modifiers, picker: Picker, library: Library): string[] {
  const named = (link: Tag, holder: Tag) => (picker.follow(link, holder)?.[0] ?? link).get('name');
  const names = new Set(chain.flatMap((holder) => holder.list('categoryLinks').map((link) => named(link, holder))));
  const nameOf = (id: string) => library.find(id, chain[0])?.get('name') ?? '';
  for (const tag of chain) names.add(nameOf(tag.get('categoryEntryId')));
  for (const { modifier } of modifiers.on('category')) {
    const [type, name] = [modifier.get('type'), nameOf(modifier.get('value'))];
    if (type === 'remove') names.delete(name);
    else if (type !== 'unset-primary') names.add(name);
  }
  return [...names];
}

/** What was picked, with its links followed and its modifiers applied: just as a roster would list it. */
export function described(picked: Picked, picker: Picker, library: Library, each = 1): Selection {
  const { chain, group, children } = picked;
  const [[tag], number] = [chain, picked.number * each];
  const modifiers = new Modifiers(chain, picked, picker.note);
  modifiers.noteAimed();
  const points = pointsOf(picked, modifiers, library);
  return {
    tag,
    name: tidy(modifiers.apply('name', tag.get('name'))),
    type: tag.get('type'),
    group,
    number,
    points: points && points * number,
    categories: categoriesOf(picked, modifiers, picker, library),
    ...gather(chain, picked, picker, { profiles: [], rules: [] }),
    children: children.map((child) => described(child, picker, library, number)),
  };
}
