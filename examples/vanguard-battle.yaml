# Which warband holds the standing stones after five rounds?
title: The standing stones
description: Invented models, and a mission of our own. Ten models a side fight for three stones.
game: vanguard
table:
  size: [36, 36]
  terrain:
    - { name: Cottage, kind: impassable, height: 4, outline: [[10.5, 16], [13.5, 16], [13.5, 20], [10.5, 20]] }
    - { name: Marsh, kind: difficult, height: 0, outline: [[22, 15.5], [26, 15.5], [26, 20.5], [22, 20.5]] }
    - { name: South hedge, kind: difficult, height: 1, outline: [[26, 11], [33, 11], [33, 11.6], [26, 11.6]] }
    - { name: North hedge, kind: difficult, height: 1, outline: [[26, 24.4], [33, 24.4], [33, 25], [26, 25]] }
mission:
  name: Three stones
  turns: 5
  deployment:
    red: [[0, 0], [36, 0], [36, 6], [0, 6]]
    blue: [[0, 30], [36, 30], [36, 36], [0, 36]]
  objectives:
    - { name: West stone, at: [6, 18] }
    - { name: King stone, at: [18, 18], points: 2 }
    - { name: East stone, at: [30, 18] }
  scoring: { objectives: each-turn, from-turn: 2, per-unit-destroyed: 1 }
units:
  - name: Spearman
    side: red
    models: 4
    base: 20mm square
    stats: { speed: 5, melee: 5+, armour: 5+, nerve: 5+, wounds: 1, melee-dice: 2 }
    traits: [Grunt]
  - name: Captain
    side: red
    base: 20mm square
    stats: { speed: 5, melee: 4+, armour: 4+, nerve: 4+, wounds: 3, melee-dice: 3 }
    traits: [Inspiring, Crushing Strength (1)]
  - name: Knight
    side: red
    base: 25x50mm
    stats: { speed: 7, melee: 4+, armour: 4+, nerve: 4+, wounds: 3, height: 3, melee-dice: 3 }
    traits: [Crushing Strength (1)]
  - name: Veteran
    side: red
    models: 2
    base: 20mm square
    stats: { speed: 5, melee: 4+, armour: 5+, nerve: 5+, wounds: 2, melee-dice: 2 }
  - name: Bowman
    side: red
    models: 2
    base: 20mm square
    stats: { speed: 5, melee: 6+, ranged: 5+, armour: 6+, nerve: 6+, wounds: 1, melee-dice: 1, ranged-dice: 2 }
    weapons: [{ name: Bow, range: 12 }]
    traits: [Grunt]
  - name: Brigand
    side: blue
    models: 4
    base: 20mm square
    stats: { speed: 5, melee: 5+, armour: 5+, nerve: 5+, wounds: 1, melee-dice: 2 }
    traits: [Grunt]
  - name: Chieftain
    side: blue
    base: 25mm square
    stats: { speed: 5, melee: 4+, armour: 4+, nerve: 4+, wounds: 3, melee-dice: 3 }
    traits: [Inspiring, Vicious]
  - name: Troll
    side: blue
    base: 40mm square
    stats: { speed: 6, melee: 5+, armour: 4+, nerve: 5+, wounds: 4, height: 3, melee-dice: 4 }
    traits: [Crushing Strength (1)]
  - name: Cutthroat
    side: blue
    models: 2
    base: 20mm square
    stats: { speed: 6, melee: 4+, armour: 6+, nerve: 5+, wounds: 2, melee-dice: 2 }
    traits: [Sneaky]
  - name: Slinger
    side: blue
    models: 2
    base: 20mm square
    stats: { speed: 5, melee: 6+, ranged: 5+, armour: 6+, nerve: 6+, wounds: 1, melee-dice: 1, ranged-dice: 2 }
    weapons: [{ name: Sling, range: 12 }]
    traits: [Grunt]
