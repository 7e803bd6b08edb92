# The units are invented. `affray system highest-die` prints the rules.
game: highest-die
title: A captain against three goblins
units:
  - { name: Captain, side: red, stats: { fight: 5, strength: 4, defence: 6, attacks: 2, wounds: 2 } }
  - { name: Goblins, side: blue, models: 3, stats: { fight: 2, strength: 3, defence: 4, attacks: 1, wounds: 1 } }
fight: { attacker: Captain, defender: Goblins }
