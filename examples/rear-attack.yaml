# Is it worth going round for the rear attack?
title: A cutpurse beside a sentry
description: Invented models. A Charge would meet the sentry's side; a Walk can reach its back.
game: vanguard
table:
  size: [24, 24]
  terrain:
    - { name: Hut, kind: impassable, height: 3, outline: [[15, 13], [19, 13], [19, 17], [15, 17]] }
    - { name: Brambles, kind: difficult, height: 1, outline: [[6, 5], [12, 5], [12, 8], [6, 8]] }
units:
  - name: Cutpurse
    side: red
    base: 20mm square
    stats: { speed: 6, melee: 4+, armour: 6+, nerve: 5+, wounds: 2, height: 2, melee-dice: 3 }
    traits: [Sneaky, Vicious]
    at: [[8, 12]]
    facing: 0
  - name: Sentry
    side: blue
    base: 25mm square
    stats: { speed: 5, melee: 5+, armour: 4+, nerve: 5+, wounds: 2, height: 2, melee-dice: 2 }
    at: [[12, 12]]
    facing: 255
fight: { attacker: Cutpurse, defender: Sentry }
