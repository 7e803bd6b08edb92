# The plainest game of your own: hit, wound and save, with every figure on the units' cards. The units are invented.
game: custom
title: A game of your own, to hit, to wound and to save
units:
  - name: Spearmen
    side: red
    models: 10
    stats: { attacks: 1, hit: 4+, wound: 4+, ap: 0, damage: 1, save: 5+, wounds: 1 }
  - name: Militia
    side: blue
    models: 10
    stats: { attacks: 1, hit: 4+, wound: 4+, ap: 0, damage: 1, save: 6+, wounds: 1 }
fight: { attacker: Spearmen, defender: Militia }
