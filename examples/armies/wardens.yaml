affray: army
game: firefight
title: Wardens
units:
  - name: Riflemen
    models: 5
    points: 70
    stats: { speed: 5, melee: 5+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3 }
    weapons: [{ name: Rifle, range: 18 }, { name: Knife, range: assault }]
    upgrades:
      - { name: Cannon, points: 20, count: 1, replaces: Rifle, weapons: [{ name: Cannon, range: 30, dice: 3, ap: 3 }] }
  - name: Breachers
    models: 5
    points: 100
    stats: { speed: 6, melee: 3+, defence: 5+, resilience: 1, nerve: 4 }
    weapons: [{ name: Maul, range: assault, ap: 2 }]
