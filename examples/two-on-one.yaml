# Two on one: which should go in first?
title: A pikeman and a lancer against a bog troll
description: Invented models. Whoever is second outnumbers the troll, and finds it turned to face the first.
game: vanguard
table: { size: [24, 24] }
units:
  - name: Pikeman
    side: red
    base: 20mm square
    stats: { speed: 5, melee: 5+, armour: 5+, nerve: 5+, wounds: 2, height: 2, melee-dice: 2 }
    at: [[6, 12]]
    facing: 0
  - name: Lancer
    side: red
    base: 25x50mm
    stats: { speed: 8, melee: 4+, armour: 4+, nerve: 4+, wounds: 3, height: 3, melee-dice: 3 }
    traits: [Crushing Strength (1)]
    at: [[20, 13]]
    facing: 190
  - name: Troll
    side: blue
    base: 40mm square
    stats: { speed: 6, melee: 4+, armour: 5+, nerve: 5+, wounds: 4, height: 3, melee-dice: 3 }
    traits: [Crushing Strength (1)]
    at: [[12, 12]]
    facing: 270
fight:
  - { attacker: Pikeman, defender: Troll }
  - { attacker: Lancer, defender: Troll }
