# Should I retaliate, and is the bonus die worth a point of Power?
title: A champion charges a shieldbearer
description: Invented models, with no table.
game: vanguard
units:
  - name: Champion
    side: red
    stats: { speed: 5, melee: 4+, armour: 4+, nerve: 4+, wounds: 3, melee-dice: 3 }
    traits: [Crushing Strength (1)]
  - name: Shieldbearer
    side: blue
    stats: { speed: 5, melee: 4+, armour: 4+, nerve: 4+, wounds: 3, melee-dice: 3 }
    state: { braced: true }
fight: { attacker: Champion, defender: Shieldbearer, distance: 7 }
