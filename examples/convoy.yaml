# Can a crawler get its raiders across open ground?
title: The convoy
description: Invented units, and a mission of our own. Raiders ride in an open crawler, against a gun carrier whose cannon is fixed to its front.
game: firefight
table:
  size: [36, 48]
  terrain:
    - { name: Silo, kind: impassable, height: 4, outline: [[7, 22], [11, 22], [11, 26], [7, 26]] }
    - { name: Dyke, kind: obstacle, height: 1, outline: [[24, 30], [32, 30], [32, 30.5], [24, 30.5]] }
mission:
  name: The ford
  turns: 4
  deployment:
    red: [[0, 0], [36, 0], [36, 9], [0, 9]]
    blue: [[0, 39], [36, 39], [36, 48], [0, 48]]
  objectives: [{ name: Ford, at: [18, 26], points: 2 }]
  scoring: { objectives: each-turn, from-turn: 2, per-unit-destroyed: 1 }
units:
  - name: Crawler
    side: red
    points: 110
    base: 70x110mm
    stats: { speed: 9, melee: 4+, accuracy: 5+, defence: 6+, resilience: 3, nerve: 3, height: 3 }
    weapons:
      - { name: Plough, range: ram, dice: 3, ap: 2 }
      - { name: Swivel gun, range: 18, dice: 2 }
    traits: [Vehicle, Transport (8), Open-Topped]
  - name: Raiders
    side: red
    models: 4
    points: 60
    stats: &raider { speed: 6, melee: 4+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons: &kit
      - { name: Gaffs, range: assault, dice: 1, ap: 1 }
      - { name: Carbines, range: 18, dice: 1 }
    upgrades:
      - { name: Extra raider, points: 14, models: 1, max: 4 }
      - name: Harpoon
        points: 20
        count: 1
        replaces: Carbines
        weapons: [{ name: Harpoon, range: 18, dice: 2, ap: 3, traits: [Anti-Tank] }]
    take: [Extra raider, Harpoon]
    state: { aboard: Crawler }
  - { name: Stragglers, side: red, models: 3, points: 45, stats: *raider, weapons: *kit }
  - name: Gun carrier
    side: blue
    points: 150
    base: 90x140mm
    stats: { speed: 7, melee: 5+, accuracy: 4+, defence: 7+, resilience: 4, nerve: 3, height: 3 }
    weapons:
      - { name: Tracks, range: ram, dice: 2, ap: 1 }
      - { name: Cannon, range: 36, dice: 3, ap: 3, traits: [Fixed (Front), Anti-Tank] }
    traits: [Vehicle]
  - name: Wardens
    side: blue
    models: 6
    points: 100
    stats: { speed: 6, melee: 5+, accuracy: 4+, defence: 5+, resilience: 1, nerve: 3, height: 2 }
    weapons:
      - { name: Rifle butts, range: assault, dice: 1 }
      - { name: Rifles, range: 24, dice: 1, ap: 1 }
