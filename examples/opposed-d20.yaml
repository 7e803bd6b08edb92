# The units are invented. `affray system opposed-d20` prints the rules.
game: opposed-d20
title: A duel in the ruins
units:
  - { name: Sellsword, side: red, stats: { fight: 3, armour: 11, health: 12, damage-bonus: 2 } }
  - { name: Ghoul, side: blue, stats: { fight: 2, armour: 10, health: 10 } }
fight: { attacker: Sellsword, defender: Ghoul, rounds: all }
