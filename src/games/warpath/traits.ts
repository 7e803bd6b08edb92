import { noBearing, oncePer, type TraitEffect, type TraitLanguage, type TraitRule } from '../../toolkit.ts';
import type { Variant } from './variants.ts';

/** WP-VEH-4: the quarter that each Fixed weapon faces, in degrees anticlockwise from the front. */
export const FIXED_ARCS = { 'Fixed (Front)': 0, 'Fixed (Left)': 90, 'Fixed (Rear)': 180, 'Fixed (Right)': 270 };

const [NEARBY, ITS_UNIT] = [{ who: 'side', within: 8 }, { who: 'unit' }] as const;
const SHEDS: TraitEffect = { change: 'shed', set: 1 };
const AGAINST_THE_PLAGUE: TraitEffect = { grant: ['Unflinching'], near: { who: 'enemies', having: ['Plague'] } };
const drilled = (...when: string[]): TraitEffect[] => [
  { roll: ['hit'], when, modify: 1, to: ITS_UNIT },
  { grant: ['Tag'], to: ITS_UNIT },
];

type Row = Omit<TraitRule, 'rule'> | string;
const under = (rule: string, ...rows: Row[]): TraitRule[] =>
  rows.map((row) => ({ rule, ...(typeof row === 'string' ? { name: row } : row) }));

/** The rules that the games' own articles and sheets give. Those with no effects are read by name where their rule is. */
// prettier-ignore
const general = ({ vehicle, antiTank, isUnflinchingHeadstrong }: Variant): TraitRule[] => [
  ...under('WP-TRT-2', { name: 'Blast', takes: 'dice', effects: [{ roll: ['hit'], multiply: 'X' }] }),
  ...under('WP-TRT-3',
    { name: 'Shredder', effects: [{ roll: ['damage'], explode: [6] }] },
    { name: 'Vehicle', effects: vehicle },
    { name: 'Anti-Tank', takes: 'dice', default: '1', effects: antiTank }),
  ...under('WP-TRT-4',
    { name: 'Suppressive Fire', takes: 'number' },
    { name: 'Unflinching', effects: [{ change: 'tokens-for-hit', set: 0 }, ...(isUnflinchingHeadstrong ? [SHEDS] : [])] },
    { name: 'Headstrong', effects: [SHEDS] }),
  ...under('WP-TRT-5', { name: 'Inspiring', effects: [{ change: 'nerve', add: 1, to: NEARBY }] }),
  ...under('WP-TRT-6', { name: 'Anti-Grav', aliases: ['Fly'] }, 'Reckless Advance'),
  ...under('WP-TRT-7',
    'Fire in the Hole!',
    'Tenacious',
    { name: 'Slow Reload', pattern: /^slow rleoad$/i },
    { name: 'Saturation', effects: [{ roll: ['hit', 'blaze-away'], succeeds: [3, 4, 5, 6] }] }),
  ...under('WP-TRT-8', 'Heavy Firepower', 'Camouflage', 'Mobile Defences'),
  ...under('WP-TRT-9', { name: 'Shield', takes: 'number' }, 'Medic'),
  ...under('WP-TRT-10', 'Tag', 'Smoke', 'Stun'),
  ...under('WP-TRT-11',
    { name: 'Leadership', effects: [{ change: 'rally', add: 1 }, { roll: ['recover'], reroll: 'failures' }] },
    { name: 'Protection', worded: true, effects: [{ change: 'can-be-grounded', set: 0, to: NEARBY }] }),
  ...under('WP-VEH-4', ...Object.keys(FIXED_ARCS)),
];

/** WP-TRT-13: the rest of what the game systems' files and the catalogues give. */
// prettier-ignore
const listed = ({ hasMelee, bursting, recon }: Variant): TraitRule[] => [
  ...under('WP-VEH-2',
    { name: 'Transport', takes: 'number' },
    { name: 'Transport only for', worded: true, pattern: /^transport only for (.+)$/i },
    'Open-Topped', 'Bulky'),
  ...under('WP-TRT-14',
    { name: 'Shield Projection', takes: 'number' },
    { name: 'Power Up', effects: [{ change: 'shield', add: 1, 'at-most': 4 }] }),
  ...under('WP-TRT-15',
    { name: 'Indirect', aliases: ['Indirect Fire'], effects: [{ roll: ['hit'], when: ['unseen'], modify: -1 }] },
    { name: 'Limited', takes: 'number' },
    'Independent Fire', 'Experimental', 'Improved Ordnance', 'Expendable',
    { name: 'Countermeasures', optional: true },
    { name: 'Saboteur', effects: hasMelee ? undefined : [{ grant: ['Saboteur'], to: ITS_UNIT }] },
    { name: 'Fire Control', effects: [{ roll: ['hit'], when: ['shooting'], reroll: [1], to: ITS_UNIT }] },
    { name: 'Smokescreen', effects: [{ event: 'disembark', grant: ['Camouflage'], to: { who: 'target' } }] },
    { name: 'Recon', deploys: recon },
    ...(bursting === 'Volatile' ? [] : [{ name: 'Volatile', takes: 'number' } as const])),
  ...under('WP-TRT-16',
    { name: 'Protection only for', worded: true, pattern: /^protection only for (.+)$/i },
    'Regular Infantry', 'Large Infantry', 'Massive Infantry'),
  ...under('WP-TRT-17', bursting, 'Plague'),
  ...under('WP-TRT-18', { name: 'Area Effect', optional: true }, { name: 'Independent Target Matrix', optional: true }),
  ...under('WP-TRT-19',
    { name: 'Trainer', effects: hasMelee ? undefined : drilled('shooting') },
    ...(hasMelee ? [{ name: 'Trained', effects: drilled() }] : []),
    { name: 'Unflinching against the Plague', text: 'see WP-TRT-19.', pattern: /^unflinching [([](?:vs\.?|against) (?:the )?plague(?: only)?[)\]]$/i, effects: [AGAINST_THE_PLAGUE] },
    { name: 'Headstrong, or Unflinching against the Plague', text: 'see WP-TRT-19.', pattern: /^headstrong [([]unflinching (?:when facing|against|vs\.?) (?:the )?plague[)\]]$/i, effects: [SHEDS, AGAINST_THE_PLAGUE] }),
].map((trait) => ({ ...trait, loose: true }));

const aside = (reason: string, ...names: string[]) => noBearing('WP-TRT-13', reason, names);
const asideLike = (reason: string, name: string, pattern: RegExp) => ({ ...aside(reason, name)[0]!, pattern });
const IN_THE_PROFILE = 'its catalogue has already put the change into the profile, where it counts';

// prettier-ignore
const OF_NO_BEARING: TraitRule[] = [
  ...aside('it concerns only Command dice and who may give Orders, which are not played',
    'Command', 'Communications', 'Signal Relay', 'Orbital Command', 'Imperious', 'Observer', 'Prophet', 'RDL Transmission', 'Alien Intel', 'Hatred of Mankind'),
  asideLike('it is an Order, and Orders are not played', 'Order', /^(?:(?:speciali[sz]ed |special )?order ?(?:\(.{1,9}\))? ?[:–-].+|.+ order(?: ?\(.{1,9}\))?)$/i),
  ...aside('it concerns only arriving from reserve by the Reserves Order, and every unit begins on the table',
    'Aerial Deployment', 'Subterranean Deployment', 'Tunnel Runners', 'Pheromone Trail'),
  ...aside('it concerns only the Infection secondary objective, which no mission here has', 'Infection', 'Robotic'),
  ...aside('it concerns only which vehicles a list may put in one formation', 'Escort'),
  ...aside('it is a label, with no rule to it', 'Hammerfist Team'),
  ...aside(`${IN_THE_PROFILE}, and the rest concerns the Reserves Order`, 'Rock Corroder'),
  asideLike(IN_THE_PROFILE, 'Add +1 Nerve to Unit', /^add \+1 (?:to )?nerve to .*unit$/i),
];

export const traitsFor = oncePer((variant: Variant) => [...general(variant), ...listed(variant), ...OF_NO_BEARING]);

export const ROLLS = ['hit', 'damage', 'blaze-away', 'recover'];
export const CIRCUMSTANCES = ['assault', 'shooting', 'charging', 'reaction', 'cover', 'unseen'];

// prettier-ignore
export const LANGUAGE: TraitLanguage = {
  values: {
    nerve: 'Nerve',
    shield: "its own Shield's figure",
    shed: 'the tokens that it removes on activating',
    rally: 'the tokens that a Rally removes',
    'tokens-for-hit': 'the tokens that it takes for being hit by shooting',
    'can-be-grounded': 'whether it can be grounded',
  },
  states: { engaged: 'engaged', activated: 'activated', charged: 'fresh from a charge', shaken: 'bearing tokens' },
  events: { activation: 'as it activates', charge: 'as its charge reaches', disembark: 'as a unit gets out of it' },
  deeds: { suppress: 'take # suppression', recover: 'remove # suppression' },
  passing: ['Blast', 'Shredder', 'Anti-Tank', 'Saturation', 'Suppressive Fire', 'Tag', 'Smoke', 'Stun', 'Experimental', 'Saboteur', 'Countermeasures', 'Unflinching', 'Headstrong', 'Leadership', 'Camouflage', 'Medic'],
};
