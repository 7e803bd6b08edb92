title: Five raiders charge a squad on overwatch
description: Invented units. There is no table, only the distance.
game: firefight
units:
  - name: Reavers
    side: red
    models: 5
    stats: { speed: 6, melee: 4+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3 }
    weapons:
      - { name: Blades, range: assault, dice: 1 }
      - { name: Maul, range: assault, dice: 2, ap: 2, count: 1, traits: [Shredder] }
      - { name: Pistols, range: 12, dice: 1 }
    traits: [Headstrong]
  - name: Wardens
    side: blue
    models: 5
    stats: { speed: 5, melee: 5+, accuracy: 4+, defence: 5+, resilience: 1, nerve: 2 }
    weapons:
      - { name: Rifle butts, range: assault, dice: 1 }
      - { name: Rifles, range: 18, dice: 1, ap: 1 }
    state: { overwatch: true, suppression: 1 }
fight: { attacker: Reavers, defender: Wardens, distance: 5, reaction: best }
