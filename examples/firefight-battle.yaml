# Who holds the pump house after five turns?
title: The pump house
description: Invented units, and a mission of our own. Five units a side fight for two ruins and a wellhead.
game: firefight
table:
  size: [48, 48]
  terrain:
    - { name: Pump house, kind: defensible, height: 3, outline: [[20, 21], [28, 21], [28, 27], [20, 27]] }
    - { name: West ruin, kind: defensible, height: 3, outline: [[5, 21], [12, 21], [12, 27], [5, 27]] }
    - { name: South wall, kind: obstacle, height: 1, outline: [[34, 18], [43, 18], [43, 18.5], [34, 18.5]] }
    - { name: North wall, kind: obstacle, height: 1, outline: [[34, 29.5], [43, 29.5], [43, 30], [34, 30]] }
    - { name: South tank, kind: impassable, height: 4, outline: [[14, 13], [17, 13], [17, 16], [14, 16]] }
    - { name: North tank, kind: impassable, height: 4, outline: [[14, 32], [17, 32], [17, 35], [14, 35]] }
mission:
  name: Water rights
  turns: 5
  deployment:
    red: [[0, 0], [48, 0], [48, 10], [0, 10]]
    blue: [[0, 38], [48, 38], [48, 48], [0, 48]]
  objectives:
    - { terrain: Pump house, points: 2 }
    - { terrain: West ruin }
    - { name: Wellhead, at: [39, 24] }
  scoring: { objectives: each-turn, from-turn: 2, per-unit-destroyed: 1 }
units:
  - name: Outcasts
    side: red
    models: 5
    stats: &outcast { speed: 6, melee: 5+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons: &carbines
      - { name: Knives, range: assault, dice: 1 }
      - { name: Carbines, range: 18, dice: 1 }
  - name: Reavers
    side: red
    models: 6
    stats: { speed: 6, melee: 4+, accuracy: 5+, defence: 4+, resilience: 1, nerve: 4, height: 2 }
    weapons:
      - { name: Blades, range: assault, dice: 1, ap: 1 }
      - { name: Pistols, range: 9, dice: 1 }
    traits: [Headstrong]
  - name: Brutes
    side: red
    models: 3
    base: 40mm
    stats: { speed: 5, melee: 4+, accuracy: 5+, defence: 5+, resilience: 2, nerve: 4, height: 3 }
    weapons:
      - { name: Mauls, range: assault, dice: 2, ap: 1 }
  - name: Deadeyes
    side: red
    models: 3
    stats: { speed: 6, melee: 5+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons:
      - { name: Knives, range: assault, dice: 1 }
      - { name: Long rifles, range: 30, dice: 1, ap: 2 }
  - { name: Drifters, side: red, models: 5, stats: *outcast, weapons: *carbines }
  - name: Wardens
    side: blue
    models: 5
    stats: &warden { speed: 6, melee: 5+, accuracy: 4+, defence: 5+, resilience: 1, nerve: 3, height: 2 }
    weapons: &rifles
      - { name: Rifle butts, range: assault, dice: 1 }
      - { name: Rifles, range: 24, dice: 1, ap: 1 }
  - name: Gun crew
    side: blue
    models: 3
    stats: *warden
    weapons: *rifles
    members:
      - name: Gunner
        weapons:
          - { name: Fists, range: assault, dice: 1 }
          - { name: Autocannon, range: 30, dice: 3, ap: 2, traits: [Heavy Firepower, Suppressive Fire (1)] }
  - name: Bailiffs
    side: blue
    models: 5
    stats: { speed: 6, melee: 4+, accuracy: 4+, defence: 5+, resilience: 1, nerve: 4, height: 2 }
    weapons:
      - { name: Batons, range: assault, dice: 1, ap: 1 }
      - { name: Shotguns, range: 9, dice: 1 }
  - name: Trackers
    side: blue
    models: 4
    stats: { speed: 7, melee: 5+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons:
      - { name: Knives, range: assault, dice: 1 }
      - { name: Carbines, range: 18, dice: 1 }
  - { name: Sentries, side: blue, models: 5, stats: *warden, weapons: *rifles }
