id: rend-and-ward
name: Rend and ward
summary: Each attack hits and wounds on its weapon's numbers, Rend worsens the save, a ward stops each point, and damage spills.
style: Age of Sigmar, 4th edition

stats:
  health: { kind: number, help: The damage that removes a model. }
  save: target
  ward: { kind: target, optional: true, help: Stops each point of damage. }
weapon:
  type: { words: [shooting, melee], optional: true, help: 'If left out, it is used in any fight.' }
  attacks: { kind: dice, aliases: atk, help: For each model. }
  hit: target
  wound: { kind: target, aliases: wnd }
  rend: { kind: number, default: 0, either-sign: true, aliases: rnd, help: Makes a save harder by this much. }
  damage: { kind: dice, default: 1, aliases: dmg }
fight:
  hit-modifier: { kind: number, min: -10, max: 10, default: 0, help: All modifiers together count for 1 at most. }
  wound-modifier: { kind: number, min: -10, max: 10, default: 0, help: All modifiers together count for 1 at most. }
  save-modifier: { kind: number, min: -10, max: 10, default: 0, help: With Rend taken off it helps by 1 at most. }
  charging: { kind: flag, help: The attacker has charged. }
  charged: { kind: flag, label: Defender charged, help: For Anti-charge. }

attack:
  weapons: { by: type }
  attacks: attacks
  rolls:
    - roll: hit
      text: Hit on the weapon's number. A natural 1 fails, and a natural 6 succeeds and is critical.
      needs: hit
      fails: 1
      critical: 6
      cap: 1
      effects: { name: Modifier, modify: hit-modifier }
    - roll: wound
      text: Wound on the weapon's number. A natural 1 fails.
      needs: wound
      fails: 1
      cap: 1
      effects: { name: Modifier, modify: wound-modifier }
    - roll: save
      text: The target saves, worsened by Rend. All modifiers together help by 1 at most, and a natural 1 fails.
      by: target
      needs: save
      fails: 1
      bonus-cap: 1
      effects:
        - { name: Modifier, modify: save-modifier }
        - { name: Rend, modify: -enemy rend }
  damage: damage

damage:
  health: health
  spill: true
  each-point:
    - { roll: ward, text: Each point is stopped on the ward., label: for the ward, needs: ward }

outcomes:
  destroyed: { when: defender gone, favours: attacker, label: '{defender} destroyed', phrase: to destroy them }
  survives: { favours: defender, label: '{defender} left standing', phrase: that some survive }
measures: [defender-losses, defender-damage]

labels: [Infantry, Cavalry, Monster, Hero, Beast, War Machine, Wizard, Priest, Fly, Daemon, Manifestation, Faction Terrain]
traits:
  - name: Crit (2 Hits)
    text: A critical hit is two hits.
    effects: { roll: hit, on: critical, bonus: 1 }
  - name: Crit (Auto-wound)
    text: A critical hit wounds without a roll.
    effects: { roll: hit, outright: critical }
  - name: Crit (Mortal)
    text: A critical hit goes straight to its damage, and the ward.
    effects: { roll: hit, on: critical, skip-to: damage }
  - name: Charge (+1 Damage)
    text: When charging, its damage is 1 more, mortal damage included.
    effects: { change: damage, when: charging, add: 1 }
  - name: Anti-KIND (+1 Rend)
    text: Against a defender with the trait KIND, its Rend is 1 more.
    effects: { change: rend, against: KIND, add: 1 }
  - name: Anti-charge (+1 Rend)
    text: Against a defender that has charged, its Rend is 1 more.
    effects: { change: rend, when: charged, add: 1 }

rosters:
  game: ['* Sigmar 4 *', '* Sigmar 4th *']
  unused: [Move, Control, Banishment, Rng]
  keywords: Ability
  none: { save: 7+ }
  sorts: { shooting: Ranged *, melee: '*' }
  glossary: [Ward Save]
  gives: { ward: [ward X, X ward, ward of X] }
  bearer: [this model has]
  unit: [this unit has]
  limits: [against, while, until]
