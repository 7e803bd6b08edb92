# The units are invented. `affray system d20-attack` prints the rules.
game: d20-attack
title: A swordsman against a brigand
units:
  - name: Swordsman
    side: red
    stats: { ac: 17, hp: 38 }
    weapons: [{ name: Longsword, attacks: 2, to-hit: 6, damage: 1d8+4 }]
  - name: Brigand
    side: blue
    stats: { ac: 13, hp: 12 }
    weapons: [{ name: Cudgel, attacks: 1, to-hit: 3, damage: 1d6+1 }]
fight: { attacker: Swordsman, defender: Brigand }
