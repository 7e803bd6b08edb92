# The units are invented. `affray system sorted-pairs` prints the rules.
game: sorted-pairs
title: Ten armies against eight
units:
  - { name: Invaders, side: red, models: 10 }
  - { name: Garrison, side: blue, models: 8 }
fight: { attacker: Invaders, defender: Garrison, rounds: all }
