# The units are invented. `affray system ranks-and-nerve` prints the rules.
game: ranks-and-nerve
title: Knights against a spear block
units:
  - name: Knights
    side: red
    stats: { melee: 3+, defence: 5+, attacks: 16, waver: 14, rout: 16 }
    traits: [Thunderous Charge (2)]
  - name: Spear Block
    side: blue
    stats: { melee: 4+, defence: 4+, attacks: 15, waver: 13, rout: 15 }
fight: { attacker: Knights, defender: Spear Block }
