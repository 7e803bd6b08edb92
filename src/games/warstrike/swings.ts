import type { Referee } from '../../engine/referee.ts';
import { inContact } from '../../space/sliding/body.ts';
import { attackersIn, defendersIn, type Fray } from './combat.ts';
import type { ModelName } from './models.ts';
import { type Occasion, OCCASIONS } from './traits.ts';
import type { Stand } from './world.ts';
import { join, type Volley } from './wounds.ts';

export const swingOccasion = ({ combat }: Fray): Occasion =>
  combat.round === 1 ? OCCASIONS.firstSwing : OCCASIONS.swing;

function chooseFoe(ref: Referee, { world }: Fray, { of: model }: Stand, touching: readonly Stand[]) {
  const skill = ({ of }: Stand) => of.profile.need('weapon-skill');
  const name = ref.choose<ModelName>({
    name: 'strike',
    rule: 'WS-HTH-1',
    side: model.unit.side,
    prompt: () => `Whom does ${model.label} swing at?`,
    policy: 'Easiest mark: a model swings at the enemy of lowest Weapon Skill that it touches.',
    routine: true,
    pick: () => touching.reduce((best, each) => (skill(each) < skill(best) ? each : best)).of.name,
    options: () => touching.map(({ of }) => ({ answer: of.name, label: of.label })),
  });
  return world.field.model(name);
}

/** WS-HTH-1: each engaged attacker makes its Attacks, against an enemy that it touches. */
export function swings(ref: Referee, fray: Fray): Volley[] {
  const defenders = defendersIn(fray);
  const volleys: Volley[] = [];
  ref.cite('WS-CC-11');
  for (const stand of attackersIn(fray)) {
    const touching = defenders.filter((defender) => inContact(stand, defender));
    const first = touching[0]?.of;
    if (!first) continue;
    // Hits are allocated afterwards, so there is nothing to choose between foes that are alike.
    const foe = touching.every(({ of }) => of.kind === first.kind) ? first : chooseFoe(ref, fray, stand, touching);
    const { melee, profile } = stand.of;
    if (profile.weapons.length - stand.of.guns.length !== 1) ref.cite('WS-HTH-7');
    join(volleys, stand, melee, foe.kind, profile.need('attacks'));
  }
  return volleys;
}
