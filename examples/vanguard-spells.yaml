# What is a boosted spell worth? Try --set fight.boost=true, or play the battle out.
title: The hedge wizards
description: Invented models, and a mission of our own. Two spellcasters and their guards fight for a well.
game: vanguard
table:
  size: [24, 24]
  terrain:
    - { name: Brambles, kind: difficult, height: 1, outline: [[3, 10], [8, 10], [8, 14], [3, 14]] }
    - { name: Barn, kind: impassable, height: 4, outline: [[17, 10.5], [20, 10.5], [20, 13.5], [17, 13.5]] }
mission:
  name: The well
  turns: 4
  objectives: [{ name: Well, at: [12, 12] }]
units:
  - name: Hedge Wizard
    side: red
    base: 20mm square
    stats: { speed: 5, melee: 6+, ranged: 4+, armour: 6+, nerve: 4+, wounds: 3, melee-dice: 1 }
    traits: [Zap (short), Heal (short), Windblast (long), Inspiring]
    at: [12, 6]
    facing: 90
  - name: Duellist
    side: red
    base: 20mm square
    stats: { speed: 5, melee: 4+, armour: 5+, nerve: 5+, wounds: 2, melee-dice: 3 }
    traits: [Parry, Frenzy (1)]
    at: [9, 5]
    facing: 90
  - name: Arbalester
    side: red
    base: 20mm square
    stats: { speed: 5, melee: 6+, ranged: 5+, armour: 6+, nerve: 6+, wounds: 1, melee-dice: 1, ranged-dice: 2 }
    weapons: [{ name: Arbalest, range: 12, traits: [Piercing (1), Reload] }]
    traits: [Grunt]
    at: [15, 5]
    facing: 90
  - name: Bog Witch
    side: blue
    base: 20mm square
    stats: { speed: 5, melee: 6+, ranged: 5+, armour: 6+, nerve: 4+, wounds: 3, melee-dice: 1 }
    traits: [Fireball (short), Stun (short), Shield (short)]
    at: [15, 19]
    facing: 270
  - name: Bog Brute
    side: blue
    base: 40mm square
    stats: { speed: 5, melee: 5+, armour: 5+, nerve: 5+, wounds: 4, height: 3, melee-dice: 4 }
    traits: [Pound, Regenerate (6+)]
    at: [12, 18]
    facing: 270
  - name: Marsh Hound
    side: blue
    base: 20mm square
    stats: { speed: 7, melee: 5+, armour: 6+, nerve: 6+, wounds: 1, height: 1, melee-dice: 2 }
    traits: [Grunt, Pathfinder, Bloodlust]
    at: [7, 19]
    facing: 270
fight: { attacker: Hedge Wizard, defender: Bog Brute, action: shoot, use: Zap }
