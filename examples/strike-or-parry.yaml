# The units are invented. `affray system strike-or-parry` prints the rules.
game: strike-or-parry
title: A sabre against a maul
units:
  - name: Duellist
    side: red
    stats: { wounds: 9 }
    weapons: [{ name: Sabre, attacks: 4, hit: 3+, damage: 3, critical-damage: 5 }]
  - name: Enforcer
    side: blue
    stats: { wounds: 10 }
    weapons: [{ name: Maul, attacks: 3, hit: 4+, damage: 4, critical-damage: 6 }]
fight: { attacker: Duellist, defender: Enforcer }
