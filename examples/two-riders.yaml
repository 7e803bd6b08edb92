# Two riders charge each other, and fight on until one is slain: who wins?
title: Two riders meeting
description: Invented combatants. The faster rider covers more of the ground between them.
game: hex-charge
units:
  - name: Aldith
    side: red
    stats: { hp: 30, ac: 2, thac0: 16, weight: 1500, initiative: 1, mounted: true }
    weapons: [{ name: Lance, kind: polearm, damage: 2d4+1 }]
    at: [0, 0]
  - name: Berenger
    side: blue
    stats: { hp: 34, ac: 3, thac0: 17, weight: 1900, mounted: true }
    weapons: [{ name: Lance, kind: polearm, damage: 2d4+1 }]
    at: [21, 0]
    facing: 180
fight: { attacker: Aldith, defender: Berenger, charge: mutual, stride: 12, defender-stride: 8, rounds: all }
