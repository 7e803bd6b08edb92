# Who goes over the edge, when three brutes corner a patrol on a rooftop?
title: A fight on a rooftop
description: Invented profiles. The east edge drops 2 inches to the annexe, and the north edge 6 inches to the street.
game: warstrike
table:
  size: [24, 24]
  terrain:
    - { name: Warehouse, kind: roof, height: 6, outline: [[6, 9], [14, 9], [14, 13.5], [6, 13.5]] }
    - { name: Annexe, kind: roof, height: 4, outline: [[14, 7], [19, 7], [19, 13.5], [14, 13.5]] }
    - { name: Parapet, kind: wall, height: 1, outline: [[6, 9], [14, 9], [14, 9.3], [6, 9.3]] }
units:
  - name: Brutes
    side: red
    models: 3
    base: 40mm
    stats: { weapon-skill: 3, evasion: 2, armour: 3, toughness: 3, strength: 4, attacks: 2, push-back: 4, move: 8, leadership: 3, nerve: 5 }
    weapons:
      - { name: Fists, range: melee, penetration: 4 }
    at: [[7, 11.4], [8.4, 10.4], [8.4, 12.4]]
  - name: Patrol
    side: blue
    models: 6
    stats: { weapon-skill: 3, ballistic-skill: 3, evasion: 3, armour: 4, toughness: 2, strength: 3, attacks: 1, push-back: 1, move: 5, leadership: 3, nerve: 4 }
    weapons:
      - { name: Batons, range: melee, penetration: 2 }
      - { name: Pistols, range: 10, hands: 1, penetration: 3, firepower: 4 }
    at: [[13.3, 11.4], [12.2, 10.2], [12.2, 11.4], [12.2, 12.6], [13.3, 10.2], [13.3, 12.6]]
fight: { attacker: Brutes, defender: Patrol, action: advance }
