# Who holds the relay masts after four turns?
title: The relay masts
description: Invented profiles, and a mission of our own. Five units a side fight for three masts.
game: warstrike
table:
  size: [48, 48]
  terrain:
    - { name: West bunker, kind: wall, height: 3, outline: [[14, 22], [18, 22], [18, 26], [14, 26]] }
    - { name: East bunker, kind: wall, height: 3, outline: [[30, 22], [34, 22], [34, 26], [30, 26]] }
mission:
  name: Open the channel
  turns: 4
  deployment:
    red: [[0, 0], [48, 0], [48, 8], [0, 8]]
    blue: [[0, 40], [48, 40], [48, 48], [0, 48]]
  objectives:
    - { name: West mast, at: [7, 24] }
    - { name: Great mast, at: [24, 24], points: 2 }
    - { name: East mast, at: [41, 24] }
  scoring: { objectives: each-turn, from-turn: 2, per-unit-destroyed: 1 }
units:
  - name: Gunners
    side: red
    models: 5
    stats: &trooper { weapon-skill: 3, ballistic-skill: 3, evasion: 3, armour: 3, toughness: 2, strength: 3, attacks: 1, push-back: 1, move: 5, leadership: 4, nerve: 5 }
    weapons: &rifles
      - &knives { name: Knives, range: melee, penetration: 2 }
      - { name: Rifles, range: 24, shots: 2, penetration: 3, firepower: 4 }
  - name: Ravagers
    side: red
    models: 6
    stats: { weapon-skill: 4, evasion: 3, armour: 3, toughness: 2, strength: 4, attacks: 2, push-back: 2, move: 6, leadership: 4, nerve: 5 }
    weapons:
      - { name: Cleavers, range: melee, penetration: 3 }
  - name: Warlord
    side: red
    base: 32mm
    stats: &hero { weapon-skill: 5, ballistic-skill: 4, evasion: 4, armour: 4, toughness: 3, strength: 4, attacks: 3, push-back: 2, move: 5, leadership: 5, nerve: 5 }
    weapons: &sabre
      - { name: Sabre, range: melee, penetration: 4 }
      - { name: Pistol, range: 10, hands: 1, penetration: 3, firepower: 3 }
    traits: [Hero]
  - name: Burners
    side: red
    models: 3
    stats: *trooper
    weapons:
      - *knives
      - { name: Flamers, range: 8, penetration: 2, firepower: 4, traits: [Flame] }
  - { name: Scavengers, side: red, models: 5, stats: *trooper, weapons: *rifles }
  - { name: Riflemen, side: blue, models: 5, stats: *trooper, weapons: *rifles }
  - name: Marksmen
    side: blue
    models: 3
    stats: *trooper
    weapons:
      - *knives
      - { name: Long guns, range: 30, min-range: 3, penetration: 5, firepower: 5 }
  - { name: Marshal, side: blue, base: 32mm, stats: *hero, weapons: *sabre, traits: [Hero] }
  - name: Pikemen
    side: blue
    models: 6
    stats: { weapon-skill: 4, evasion: 3, armour: 4, toughness: 2, strength: 4, attacks: 2, push-back: 2, move: 6, leadership: 4, nerve: 5 }
    weapons:
      - { name: Shock pikes, range: melee, penetration: 3 }
  - { name: Fusiliers, side: blue, models: 5, stats: *trooper, weapons: *rifles }
