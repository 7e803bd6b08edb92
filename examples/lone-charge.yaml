# A fighter runs at one guard: how often does she drive him from his hex?
title: A lone charge
description: Invented combatants. The guard has no polearm, so he gets no attack of opportunity.
game: hex-charge
units:
  - name: Maud
    side: party
    stats: { hp: 24, ac: 4, thac0: 17, weight: 210, initiative: 1 }
    weapons: [{ name: Sword, damage: 1d8+1 }]
  - name: Guard
    side: watch
    stats: { hp: 14, ac: 6, thac0: 20, morale: 7, weight: 180 }
    weapons: [{ name: Mace, damage: 1d6+1 }]
fight: { attacker: Maud, defender: Guard, stride: 4, distance: 8 }
