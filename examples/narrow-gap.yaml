# May the scouts slip between the rock and the sentry? "affray check" says why not, and --svg draws it.
title: A move through a gap that is too narrow
description: Invented units. Check its actions, or ask the odds of going through the sentry instead.
game: firefight
table:
  size: [18, 18]
  terrain:
    - { name: Rock, kind: impassable, height: 3, outline: [[2, 8], [7, 7.5], [7, 10], [3, 11]] }
units:
  - name: Scouts
    side: red
    models: 2
    stats: { speed: 6, melee: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons: [{ name: Knives, range: assault, dice: 1 }]
    at: [[8, 6], [8, 4.5]]
  - name: Sentry
    side: blue
    stats: { speed: 5, melee: 4+, defence: 5+, resilience: 2, nerve: 3, height: 2 }
    weapons: [{ name: Halberd, range: assault, dice: 2 }]
    at: [[9.2, 9]]
fight: { attacker: Scouts, defender: Sentry }
actions:
  - { unit: Scouts, do: double-move, paths: [[[7.8, 8], [7.8, 14]], [[7.8, 8], [7.8, 12.5]]] }
