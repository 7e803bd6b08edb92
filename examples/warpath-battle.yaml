# Who holds the depot after five turns?
title: The rail depot
description: Invented units, and a mission of our own. Five units a side fight for two buildings and a crossing.
game: warpath
table:
  size: [60, 48]
  terrain:
    - { name: Depot, kind: defensible, height: 4, capacity: 3, outline: [[26, 21], [34, 21], [34, 27], [26, 27]] }
    - { name: Signal box, kind: defensible, height: 4, capacity: 3, outline: [[8, 21], [14, 21], [14, 27], [8, 27]] }
    - { name: South bank, kind: obstacle, height: 1, outline: [[44, 18], [54, 18], [54, 18.5], [44, 18.5]] }
    - { name: North bank, kind: obstacle, height: 1, outline: [[44, 29.5], [54, 29.5], [54, 30], [44, 30]] }
    - { name: Silo, kind: impassable, height: 6, outline: [[38, 22.5], [41, 22.5], [41, 25.5], [38, 25.5]] }
mission:
  name: End of the line
  turns: 5
  deployment:
    red: [[0, 0], [60, 0], [60, 11], [0, 11]]
    blue: [[0, 37], [60, 37], [60, 48], [0, 48]]
  objectives:
    - { terrain: Depot, points: 2 }
    - { terrain: Signal box }
    - { name: Crossing, at: [49, 24] }
  scoring: { objectives: each-turn, from-turn: 2, per-unit-destroyed: 1 }
units:
  - name: Raiders
    side: red
    models: 3
    base: 60mm
    stats: &raider { speed: 6, accuracy: 4+, defence: 4+, resilience: 4, nerve: 4, height: 2 }
    weapons: &carbines
      - { name: Knives, range: assault, dice: 3 }
      - { name: Carbines, range: 18, dice: 3 }
  - name: Mule
    side: red
    base: 70x110mm
    stats: { speed: 8, accuracy: 4+, defence: 6+, resilience: 6, nerve: 5, height: 3 }
    weapons:
      - { name: Dozer blade, range: assault, dice: 2, ap: 2 }
      - { name: Mortar, range: 30, min-range: 6, dice: 2, ap: 1, traits: [Blast (D3), Suppressive Fire (1)] }
    traits: [Vehicle]
  - name: Breachers
    side: red
    models: 3
    base: 60mm
    stats: { speed: 6, accuracy: 4+, defence: 5+, resilience: 4, nerve: 4, height: 2 }
    weapons:
      - { name: Hammers, range: assault, dice: 4, ap: 1 }
      - { name: Pistols, range: 9, dice: 2 }
  - name: Tank hunters
    side: red
    models: 2
    base: 60mm
    stats: { speed: 5, accuracy: 4+, defence: 4+, resilience: 3, nerve: 3, height: 2 }
    weapons:
      - { name: Knives, range: assault, dice: 2 }
      - { name: Rockets, range: 24, dice: 2, ap: 3, traits: [Anti-Tank (2)] }
  - { name: Looters, side: red, models: 3, base: 60mm, stats: *raider, weapons: *carbines }
  - name: First platoon
    side: blue
    models: 3
    base: 60mm
    stats: &trooper { speed: 6, accuracy: 4+, defence: 4+, resilience: 4, nerve: 4, height: 2 }
    weapons: &rifles
      - { name: Bayonets, range: assault, dice: 3 }
      - { name: Rifles, range: 24, dice: 3 }
  - name: Gun battery
    side: blue
    models: 2
    base: 60mm
    stats: { speed: 4, accuracy: 4+, defence: 4+, resilience: 3, nerve: 3, height: 2 }
    weapons:
      - { name: Spanners, range: assault, dice: 2 }
      - { name: Autocannon, range: 36, dice: 4, ap: 2, traits: [Heavy Firepower] }
  - name: Guards
    side: blue
    models: 3
    base: 60mm
    stats: { speed: 6, accuracy: 4+, defence: 5+, resilience: 4, nerve: 4, height: 2 }
    weapons:
      - { name: Halberds, range: assault, dice: 3, ap: 1 }
      - { name: Shotguns, range: 12, dice: 3 }
  - name: Strider
    side: blue
    base: 80mm
    stats: { speed: 8, accuracy: 4+, defence: 6+, resilience: 6, nerve: 5, height: 4 }
    weapons:
      - { name: Claw, range: assault, dice: 3, ap: 2 }
      - { name: Rotary cannon, range: 24, dice: 6, ap: 1 }
    traits: [Vehicle]
  - { name: Second platoon, side: blue, models: 3, base: 60mm, stats: *trooper, weapons: *rifles }
