# The units are invented. `affray system hit-wound-save` prints the rules.
game: hit-wound-save
title: Rifles against heavy armour
units:
  - name: Riflemen
    side: red
    models: 10
    stats: { toughness: 3, save: 5+, wounds: 1 }
    weapons: [{ name: Rifles, attacks: 2, skill: 3+, strength: 5, ap: 1, damage: 2 }]
  - name: Bulwarks
    side: blue
    models: 3
    stats: { toughness: 4, save: 3+, wounds: 2 }
    weapons: [{ name: Carbines, attacks: 3, skill: 3+, strength: 4, ap: 0, damage: 1 }]
fight: { attacker: Riflemen, defender: Bulwarks }
