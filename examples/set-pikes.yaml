# Two guards have set their pikes in a gateway: is it worth charging them?
title: Set pikes at the gate
description: Invented combatants. Both pikes reach the run, and a sergeant stands in line behind them.
game: hex-charge
table:
  terrain:
    - { name: Wall, kind: blocked, hexes: [[7, 2], [6, 3], [8, -1], [9, -2], [9, -3]] }
units:
  - name: Maud
    side: party
    stats: { hp: 38, ac: 3, thac0: 16, weight: 210, initiative: 1 }
    weapons: [{ name: Sword, damage: 1d8+1 }]
    at: [0, 0]
  - name: Osric
    side: watch
    stats: { hp: 14, ac: 6, thac0: 20, morale: 7, weight: 180 }
    weapons: [{ name: Pike, kind: polearm, damage: 1d6 }]
    state: { set: true }
    at: [8, 0]
    facing: 180
  - name: Wat
    side: watch
    stats: { hp: 11, ac: 6, thac0: 20, morale: 8, weight: 160 }
    weapons: [{ name: Pike, kind: polearm, damage: 1d6 }]
    state: { set: true }
    at: [7, 1]
    facing: 180
  - name: Sergeant
    side: watch
    stats: { hp: 20, ac: 5, thac0: 18, morale: 5, weight: 190 }
    weapons: [{ name: Sword, damage: 1d8 }]
    at: [10, 0]
    facing: 180
fight: { attacker: Maud, defender: Osric, stride: 4 }
