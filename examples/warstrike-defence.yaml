# Can a mob overrun three units that fight as one, with a hero to steady them?
title: A three-unit defence with a hero
description: Invented profiles. Every model within 6 inches is drawn in, and the Marshal lends his Leadership to both squads.
game: warstrike
table:
  size: [30, 30]
  terrain:
    - { name: Blockhouse, kind: wall, height: 3, outline: [[4, 14], [8, 14], [8, 20], [4, 20]] }
units:
  - name: Ravagers
    side: red
    models: 14
    stats: { weapon-skill: 4, evasion: 3, armour: 2, toughness: 2, strength: 4, attacks: 2, push-back: 2, move: 6, leadership: 4, nerve: 5 }
    weapons:
      - { name: Cleavers, range: melee, penetration: 3 }
    at: [[14, 5], [10, 8], [11.3, 8], [12.6, 8], [13.9, 8], [15.2, 8], [16.5, 8], [17.8, 8], [10.6, 6.6], [11.9, 6.6], [13.2, 6.6], [14.5, 6.6], [15.8, 6.6], [17.1, 6.6]]
  - name: Pikemen
    side: blue
    models: 6
    stats: { weapon-skill: 3, evasion: 3, armour: 4, toughness: 2, strength: 3, attacks: 1, push-back: 2, move: 5, leadership: 2, nerve: 4 }
    weapons:
      - { name: Shock pikes, range: melee, penetration: 3 }
    at: [[13.5, 16], [10.5, 16], [11.5, 16], [12.5, 16], [14.5, 16], [15.5, 16]]
  - name: Carbineers
    side: blue
    models: 5
    stats: { weapon-skill: 2, ballistic-skill: 3, evasion: 3, armour: 3, toughness: 2, strength: 2, attacks: 1, push-back: 1, move: 5, leadership: 2, nerve: 4 }
    weapons:
      - { name: Carbines, range: 18, hands: 2, shots: 2, penetration: 3, firepower: 4 }
    at: [[19.5, 19.5], [17, 19], [18.2, 18.5], [19.4, 18], [20.6, 17.5]]
  - name: Marshal
    side: blue
    base: 32mm
    stats: { weapon-skill: 5, ballistic-skill: 4, evasion: 4, armour: 5, toughness: 3, strength: 4, attacks: 3, push-back: 2, move: 5, leadership: 5, nerve: 5 }
    weapons:
      - { name: Sabre, range: melee, penetration: 4 }
      - { name: Pistol, range: 10, hands: 1, penetration: 3, firepower: 3 }
    traits: [Hero]
    at: [14, 18.5]
fight: { attacker: Ravagers, defender: [Pikemen, Carbineers, Marshal], action: at-the-double }
