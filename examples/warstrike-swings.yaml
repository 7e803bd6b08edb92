# Five raiders fall on two sentries: is it over in one round of swings?
title: One round of swings
description: Invented profiles. With no table, no guns and one round, the answer is exact.
game: warstrike
units:
  - name: Ravagers
    side: red
    models: 5
    stats: { weapon-skill: 4, evasion: 3, armour: 2, toughness: 2, strength: 4, attacks: 2, push-back: 2, move: 6, leadership: 4, nerve: 5 }
    weapons:
      - { name: Cleavers, range: melee, penetration: 3 }
  - name: Sentries
    side: blue
    models: 2
    stats: { weapon-skill: 3, evasion: 3, armour: 2, toughness: 2, strength: 3, attacks: 1, push-back: 2, move: 5, leadership: 2, nerve: 4 }
    weapons:
      - { name: Shock pikes, range: melee, penetration: 3 }
fight: { attacker: Ravagers, defender: Sentries, rounds: 1 }
