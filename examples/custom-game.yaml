# A game of your own, described as data. The game and its units are invented.
game: custom
title: A game of your own, with saves and morale
options:
  die: 6
  rolls:
    - { roll: hit, fails: 1 }
    - { roll: wound, needs: ratio }
    - save
    - { roll: morale, dice: 2d6, under: true, margin: true }
  spill: false
  strikes: attacker-first
traits:
  - name: Furious
    effects: { roll: hit, when: charging, reroll: 1 }
units:
  - name: Marauders
    side: red
    models: 10
    stats: { hit: 3+, toughness: 4, save: 5+, wounds: 1, morale: 7 }
    weapons:
      - { name: Axes, attacks: 2, strength: 4, ap: 1, count: 9 }
      - { name: Great axe, attacks: 2, strength: 6, ap: 2, damage: d3, count: 1 }
    traits: [Furious]
  - name: Ironguard
    side: blue
    models: 5
    stats: { attacks: 3, hit: 3+, strength: 4, toughness: 4, save: 3+, wounds: 2, morale: 8 }
fight: { attacker: Marauders, defender: Ironguard }
