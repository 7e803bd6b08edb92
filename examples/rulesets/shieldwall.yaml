# Invented bands, for shieldwall.mjs.
game: shieldwall
title: The ford
table:
  size: [30, 24]
  terrain:
    - { name: Sheepfold, kind: wall, height: 2, outline: [[20, 11], [24, 11], [24, 12], [20, 12]] }
    - { name: Marsh, kind: bog, outline: [[2, 9], [7, 9], [7, 15], [2, 15]] }
units:
  - name: Hearth guard
    side: red
    models: 5
    stats: { skill: 3, shield: 4, courage: 9 }
    at: [[10, 8], [11.2, 8], [12.4, 8], [13.6, 8], [14.8, 8]]
    facing: 90
  - name: Herdsmen
    side: red
    models: 4
    stats: { move: 6, skill: 5 }
    at: [[24, 4], [25.2, 4], [26.4, 4], [27.6, 4]]
    facing: 90
  - name: Raiders
    side: blue
    models: 6
    stats: { skill: 4 }
    at: [[9.5, 15], [10.7, 15], [11.9, 15], [13.1, 15], [14.3, 15], [15.5, 15]]
    facing: 270
  - name: Oarsmen
    side: blue
    models: 4
    stats: { skill: 4, courage: 7 }
    at: [[21, 21], [22.2, 21], [23.4, 21], [24.6, 21]]
    facing: 270
mission:
  turns: 4
  objectives: [{ name: Ford, at: [17, 12] }]
fight: { attacker: Hearth guard, defender: Raiders }
