affray: army
game: firefight
title: Raiders
units:
  - name: Hounds
    models: 6
    points: 60
    stats: { speed: 9, melee: 5+, defence: 3+, resilience: 1, nerve: 2 }
    weapons: [{ range: assault }]
  - name: Walker
    points: 120
    stats: { speed: 5, melee: 4+, defence: 7+, resilience: 5, nerve: 4 }
    weapons: [{ range: assault, dice: 4, ap: 2 }]
