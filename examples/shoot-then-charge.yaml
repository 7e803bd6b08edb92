# Is it worth softening them up first? Losses and tokens carry from the shooting into the charge.
title: Shoot, then charge
description: Invented units.
game: firefight
units:
  - name: Reavers
    side: red
    models: 6
    stats: { speed: 6, melee: 4+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3 }
    weapons:
      - { name: Blades, range: assault, dice: 1 }
      - { name: Pistols, range: 12, dice: 1, count: 5 }
      - { name: Flamer, range: 8, dice: 2, count: 1, traits: [Blast (D3), Suppressive Fire (1)] }
  - name: Wardens
    side: blue
    models: 8
    stats: { speed: 5, melee: 5+, accuracy: 4+, defence: 5+, resilience: 1, nerve: 3 }
    weapons:
      - { name: Rifle butts, range: assault, dice: 1 }
      - { name: Rifles, range: 18, dice: 1, ap: 1 }
fight:
  - { attacker: Reavers, defender: Wardens, action: shoot, distance: 5 }
  - { attacker: Reavers, defender: Wardens, distance: 5 }
