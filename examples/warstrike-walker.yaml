# How often is a squad with shotguns and flamers suppressed until it runs, when one hulking walker charges it?
title: A walker charges a squad with shotguns and flamers
description: Invented profiles. The answer compares the two rulings on what the engaged models of a failed unit do.
game: warstrike
units:
  - name: Walker
    side: red
    base: 60mm
    stats: { weapon-skill: 4, evasion: 2, armour: 5, toughness: 4, strength: 5, attacks: 4, push-back: 6, move: 6, leadership: 5, nerve: 5 }
    weapons:
      - { name: Wrecking claw, range: melee, penetration: 5 }
    at: [12, 4]
  - name: Breachers
    side: blue
    models: 10
    stats: { weapon-skill: 3, ballistic-skill: 3, evasion: 3, armour: 3, toughness: 2, strength: 2, attacks: 1, push-back: 1, move: 5, leadership: 3, nerve: 4 }
    weapons:
      - { name: Knives, range: melee, penetration: 1 }
      - { name: Shotguns, range: 12, hands: 2, shots: 2, penetration: 2, firepower: 3, count: 8 }
      - { name: Flamers, range: 8, hands: 2, penetration: 3, firepower: 3, count: 2, traits: [Flame] }
    at: [[12, 15.5], [9, 14], [10.5, 14], [12, 14], [13.5, 14], [15, 14], [9, 15.5], [15, 15.5], [10.5, 15.5], [13.5, 15.5]]
fight: { attacker: Walker, defender: Breachers, action: at-the-double }
