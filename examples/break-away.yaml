# Can I afford to break away?
title: A wounded herald, caught by two
description: Invented models. Her warband began with six, and three are left.
game: vanguard
table: { size: [24, 24] }
sides:
  red: { starting: 6 }
units:
  - name: Herald
    side: red
    base: 20mm square
    stats: { speed: 5, melee: 5+, armour: 5+, nerve: 4+, wounds: 3, height: 2, melee-dice: 2 }
    traits: [Inspiring]
    state: { wounds: 2 }
    at: [[12, 12]]
    facing: 90
  - name: Bowman
    side: red
    models: 2
    base: 20mm square
    stats: { speed: 5, melee: 6+, ranged: 5+, armour: 6+, nerve: 6+, wounds: 1, melee-dice: 1, ranged-dice: 2 }
    weapons: [{ name: Bow, range: 12 }]
    traits: [Grunt]
    at: [[7, 4], [10, 3]]
    facing: 90
  - name: Brigand
    side: blue
    models: 2
    base: 20mm square
    stats: { speed: 5, melee: 4+, armour: 5+, nerve: 5+, wounds: 2, height: 2, melee-dice: 3 }
    # 20 mm is 0.7874016 inches, so each touches the herald.
    at: [[12, 12.7874016], [12.7874016, 12]]
    facing: [270, 180]
fight: { attacker: Herald, defender: Brigand, action: break-away }
