# The units are invented. `affray system rend-and-ward` prints the rules.
game: rend-and-ward
title: Lancers against a warded guard
units:
  - name: Lancers
    side: red
    models: 5
    stats: { health: 3, save: 3+ }
    weapons: [{ name: Lances, attacks: 3, hit: 3+, wound: 3+, rend: 1, damage: 2 }]
  - name: Shrine Guard
    side: blue
    models: 5
    stats: { health: 2, save: 4+, ward: 6+ }
    weapons: [{ name: Glaives, attacks: 2, hit: 3+, wound: 4+, rend: 1, damage: 1 }]
fight: { attacker: Lancers, defender: Shrine Guard }
