title: Three teams storm an occupied mill
description: Invented units. Ranges and the charge are measured to the building.
game: warpath
table:
  size: [36, 36]
  terrain:
    - { name: Mill, kind: defensible, height: 4, capacity: 3, outline: [[14, 20], [22, 20], [22, 25], [14, 25]] }
    - { name: Wall, kind: obstacle, height: 1, outline: [[5, 14], [12, 14], [12, 14.5], [5, 14.5]] }
units:
  - name: Breachers
    side: red
    models: 3
    base: 60mm
    stats: { speed: 6, accuracy: 4+, defence: 5+, resilience: 4, nerve: 4, height: 2 }
    weapons:
      - { name: Hammers, range: assault, dice: 4, ap: 1 }
      - { name: Carbines, range: 12, dice: 4 }
    at: [[15, 10], [18, 10], [21, 10]]
  - name: Mule
    side: red
    base: 70x110mm
    stats: { speed: 8, accuracy: 4+, defence: 7+, resilience: 6, nerve: 5, height: 3 }
    weapons:
      - { name: Dozer blade, range: assault, dice: 2, ap: 2 }
      - { name: Mortar, range: 30, min-range: 6, dice: 1, ap: 1, traits: [Blast (D3), Suppressive Fire (1)] }
    traits: [Vehicle]
    at: [[28, 7]]
    facing: 100
  - name: Garrison
    side: blue
    models: 2
    base: 60mm
    stats: { speed: 5, accuracy: 4+, defence: 4+, resilience: 4, nerve: 3, height: 2 }
    weapons:
      - { name: Bayonets, range: assault, dice: 4 }
      - { name: Rifles, range: 24, dice: 4 }
    state: { overwatch: true }
    at: [[16, 22.5], [20, 22.5]]
fight:
  - { attacker: Mule, defender: Garrison, action: shoot }
  - { attacker: Breachers, defender: Garrison, reaction: best }
