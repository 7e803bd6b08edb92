# Can five adventurers hold the ford against the raiders?
title: Raiders at the ford
description: Invented combatants, and a mission of our own. The referee's monsters are the second side.
game: hex-charge
table:
  size: [40, 18]
  terrain:
    - { name: Boulders, kind: blocked, hexes: [[19, 4], [20, 4], [19, 5]] }
    - { name: Old oak, kind: blocked, hexes: [[20, 12], [19, 13]] }
mission:
  name: Hold the ford
  turns: 8
  deployment:
    party: [[3, 7], [3, 8], [3, 9], [3, 10], [2, 9], [2, 8], [2, 10]]
    monsters: [[37, 6], [37, 7], [37, 8], [37, 9], [37, 10], [38, 8], [38, 9]]
  objectives:
    - { name: Ford, at: [20, 8], within: 3, points: 2 }
  scoring: { objectives: at-end, per-unit-destroyed: 1 }
units:
  - name: Fighter
    side: party
    stats: { hp: 22, ac: 4, thac0: 18, weight: 230 }
    weapons: [{ name: Longsword, damage: 1d8+1 }]
  - name: Halberdier
    side: party
    stats: { hp: 16, ac: 5, thac0: 19, weight: 210 }
    weapons: [{ name: Halberd, damage: 1d10, kind: polearm }]
  - name: Cleric
    side: party
    stats: { hp: 16, ac: 4, thac0: 20, weight: 215 }
    weapons: [{ name: Mace, damage: 1d6+1 }]
  - name: Ranger
    side: party
    stats: { hp: 18, ac: 6, thac0: 19, weight: 180, initiative: 1 }
    weapons: [{ name: Hand axe, damage: 1d6 }, { name: Bow, damage: 1d6, kind: missile }]
  - name: Thief
    side: party
    stats: { hp: 11, ac: 6, thac0: 20, weight: 145, initiative: 2 }
    weapons: [{ name: Short sword, damage: 1d6 }]
  - name: First raider
    side: monsters
    stats: &raider { hp: 17, ac: 5, thac0: 18, morale: 4, weight: 210 }
    weapons: &axe [{ name: Axe, damage: 1d8 }]
  - name: Pikeman
    side: monsters
    stats: *raider
    weapons: [{ name: Pike, damage: 1d8, kind: polearm }]
  - name: Ogre
    side: monsters
    stats: { hp: 28, ac: 5, thac0: 16, morale: 3, weight: 650 }
    weapons: [{ name: Club, damage: 1d10+1 }]
  - name: War dog
    side: monsters
    stats: { hp: 14, ac: 6, thac0: 17, morale: 4, weight: 120, initiative: 1 }
    weapons: [{ name: Bite, damage: 2d4 }]
  - { name: Second raider, side: monsters, stats: *raider, weapons: *axe }
