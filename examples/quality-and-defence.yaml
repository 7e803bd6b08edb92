# The units are invented. `affray system quality-and-defence` prints the rules.
game: quality-and-defence
title: Raiders against a town watch
units:
  - name: Raiders
    side: red
    models: 10
    stats: { quality: 4+, defence: 5+ }
    weapons: [{ name: Axes, attacks: 1, ap: 1 }]
  - name: Town Watch
    side: blue
    models: 8
    stats: { quality: 4+, defence: 4+ }
    weapons: [{ name: Halberds, attacks: 2, ap: 0 }]
fight: { attacker: Raiders, defender: Town Watch }
