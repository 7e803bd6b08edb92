id: ranks-and-nerve
name: Ranks and nerve
summary: A whole unit rolls to hit and to damage, and 2d6 plus all the target's damage is held against its nerve.
style: Kings of War, 3rd edition
single: both

stats:
  melee: { kind: target, aliases: me, help: To hit. }
  defence: { kind: target, aliases: de, help: To damage it. }
  attacks: { kind: dice, aliases: att, help: For the whole unit. }
  waver: { kind: number, min: 1, optional: true, help: Leave it out for a unit that never wavers. }
  rout: { kind: number, min: 1 }
fight:
  from: { words: [front, flank, rear], help: 'The flank doubles the attacks, and the rear triples them.' }
  hindered: { kind: flag, help: The charge is hindered. }

figures:
  facing: { from is flank: 2, from is rear: 3, otherwise: 1 }
circumstances:
  wavering: nerve-dice above 2 and nerve-total at least waver or nerve-dice is 12 and waver

round:
  - { roll: blows, text: The attacker counts its attacks., by: attacker, dice: attacks }
  - strike: attacker
  - roll: nerve
    text: >-
      If the attack did any damage, roll 2d6 and add all the damage that the unit has. It routs if that reaches its rout
      number, and otherwise wavers at its waver number or on a double 6. A double 1 is steady.
    by: defender
    when: damage-taken above 0
    dice: 2d6 + health-lost
    needs: rout - 1
    under: true
    succeeds: 2
  - { flee: defender, text: A unit that routs is gone., when: failed nerve }

attack:
  text: The flank doubles the attacks and the rear triples them. If a hit needs more than 6, they are then halved.
  attacks:
    hit-needs above 6: blows x facing / 2
    otherwise: blows x facing
  rolls:
    - roll: hit
      text: Hit on Melee, one harder if hindered. A natural 1 fails, and a natural 6 hits.
      needs: melee
      fails: 1
      succeeds: 6
      effects: { name: Hindered, when: hindered, modify: -1 }
    - roll: wound
      text: Each hit does a point of damage on the target's Defence. A natural 1 fails.
      label: to damage
      needs: enemy defence
      fails: 1

damage:
  text: Damage stays on the unit, and has no limit.

outcomes:
  routs: { when: defender gone, favours: attacker, label: '{defender} routed', phrase: to rout them }
  wavers:
    when: defender wavering
    favours: attacker
    label: '{defender} wavering'
    phrase: that they waver
  steady: { favours: defender, label: '{defender} steady', phrase: that they are steady }
measures: defender-damage

traits:
  - name: Crushing Strength (X)
    text: Its rolls to damage are X easier.
    effects: { roll: wound, modify: X }
  - name: Thunderous Charge (X)
    text: Its rolls to damage are X easier, or 1 less if it is hindered.
    effects: { roll: wound, modify: { hindered and X above 0: X - 1, otherwise: X } }
  - name: Elite
    text: It re-rolls 1s to hit.
    effects: { roll: hit, reroll: 1 }
  - name: Vicious
    text: It re-rolls 1s to damage.
    effects: { roll: wound, reroll: 1 }
  - name: Ensnare
    text: It is one harder to hit from the front.
    effects: { roll: hit, whose: enemy, when: from is front, modify: -1 }
  - name: Brutal (X)
    text: X is added to the nerve rolls that it causes.
    effects: { roll: nerve, whose: enemy, modify: -X }
  - name: Inspired
    text: It rolls a rout again, and the second roll stands.
    effects: { roll: nerve, reroll: failures }
