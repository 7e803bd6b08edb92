# Does a model of a broken warband hold, so near its own edge?
title: Three left of eight, with the edge behind them
description: Invented models. The way to the edge leads round a barn, and the captain is within 6 inches.
game: vanguard
table:
  size: [36, 36]
  terrain:
    - { name: Barn, kind: impassable, height: 4, outline: [[14, 2], [20, 2], [20, 6], [14, 6]] }
    - { name: Marsh, kind: difficult, outline: [[22, 3], [30, 3], [30, 9], [22, 9]] }
sides:
  red: { starting: 8, edge: bottom }
units:
  - name: Levy
    side: red
    models: 2
    base: 20mm square
    stats: { speed: 5, melee: 6+, armour: 6+, nerve: 6+, wounds: 1, height: 2, melee-dice: 1 }
    traits: [Grunt]
    at: [[16, 8], [26, 10]]
    facing: 90
  - name: Captain
    side: red
    base: 25mm square
    stats: { speed: 5, melee: 4+, armour: 4+, nerve: 4+, wounds: 4, height: 2, melee-dice: 3 }
    traits: [Inspiring, Power Dice White (1)]
    at: [[18, 13]]
    facing: 90
  - name: Raider
    side: blue
    models: 3
    base: 20mm square
    stats: { speed: 6, melee: 4+, armour: 5+, nerve: 5+, wounds: 2, height: 2, melee-dice: 2 }
    at: [[14, 22], [18, 23], [22, 22]]
    facing: 270
fight: { attacker: Levy, action: fallback }
