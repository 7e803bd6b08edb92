# Three teams rush a smaller unit that has yet to act: is it worth it?
title: A rush across open ground
description: Invented units. There is no table, only the distance.
game: warpath
units:
  - name: Breachers
    side: red
    models: 3
    stats: { speed: 6, melee: 4+, accuracy: 4+, defence: 5+, resilience: 2, nerve: 3 }
    weapons:
      - { name: Breaching tools, range: assault, dice: 2, ap: 1 }
  - name: Pickets
    side: blue
    models: 2
    stats: { speed: 5, melee: 4+, accuracy: 4+, defence: 5+, resilience: 2, nerve: 3 }
    weapons:
      - { name: Bayonets, range: assault, dice: 3 }
      - { name: Rifles, range: 18, dice: 3 }
fight: { attacker: Breachers, defender: Pickets, distance: 6, reaction: best }
