# For last-stand.mjs. The units are invented.
game: last-stand
units:
  - name: Reavers
    side: red
    models: 4
    stats: { speed: 6, melee: 4+, defence: 4+, resilience: 1, nerve: 3 }
    weapons: [{ name: Blades, range: assault, dice: 1 }]
  - name: Wardens
    side: blue
    models: 2
    stats: { speed: 5, melee: 4+, defence: 5+, resilience: 2, nerve: 4 }
    weapons: [{ name: Glaives, range: assault, dice: 2, ap: 1 }]
fight: { attacker: Reavers, defender: Wardens, rounds: all }
