// Lists name one thing in several ways.
import { nameKey } from '../../engine/wording.ts';
import type { Profile, Selection } from './selection.ts';

const wordsOf = (text: string) =>
  nameKey(text)
    .split('-')
    .map((word) => word.replace(/s$/, '').replace(/men$/, 'man'));

/** Whether "Laser Rifle" could mean this weapon, which may be a "Mark 4 Laser Rifle" or "Laser Rifles". */
export const answersTo = (name: string, wanted: string) =>
  wordsOf(wanted).every((word) => wordsOf(name).includes(word));

/** Whether "Troopers", "2x Trooper" or "Trooper w/ Rifle" is a Trooper, as a "Trooper Rifle" is not. */
export const isNamedAfter = (name: string, profile: string) =>
  [name, name.replace(/^\d+ ?x? /i, '').split(/ w\/| with | \(/i)[0]!].some(
    (each) => wordsOf(each).join() === wordsOf(profile).join(),
  );

/** The profile that is named after a selection, or else the first that none of its listed models is named after. */
export function profileFor(selection: Selection, profiles: readonly Profile[]): Profile | undefined {
  const isListed = (profile: Profile) => selection.children.some(({ name }) => isNamedAfter(name, profile.name));
  return (
    profiles.find(({ name }) => nameKey(name) === nameKey(selection.name)) ??
    profiles.toSorted((a, b) => b.name.length - a.name.length).find(({ name }) => answersTo(selection.name, name)) ??
    profiles.find((profile) => !isListed(profile)) ??
    profiles[0]
  );
}
