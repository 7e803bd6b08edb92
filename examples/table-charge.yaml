title: A charge round a bunker, measured on the table
description: Invented units. The charge finds its own way, and the barricade counts as contact.
game: firefight
table:
  size: [24, 24]
  terrain:
    - { name: Bunker, kind: impassable, height: 3, outline: [[9, 9], [13, 9], [13, 11], [9, 11]] }
    - { name: Barricade, kind: obstacle, height: 1, outline: [[11, 15], [18, 15], [18, 15.5], [11, 15.5]] }
    - { name: Scrub, kind: decorative, height: 0, outline: [[15, 7], [19, 8], [18, 12], [15, 11]] }
units:
  - name: Reavers
    side: red
    models: 6
    stats: { speed: 6, melee: 4+, accuracy: 4+, defence: 4+, resilience: 1, nerve: 3, height: 2 }
    weapons:
      - { name: Blades, range: assault, dice: 1 }
      - { name: Pistols, range: 12, dice: 1 }
    members:
      - name: Chieftain
        stats: { melee: 3+, resilience: 2 }
        weapons: [{ name: Maul, range: assault, dice: 2, ap: 2, traits: [Shredder] }]
    at: [[13, 7.5], [11.5, 7.5], [10, 7.5], [14, 6.2], [12.5, 6], [11, 6]]
  - name: Wardens
    side: blue
    models: 5
    base: 25.4mm
    stats: { speed: 5, melee: 5+, accuracy: 4+, defence: 5+, resilience: 1, nerve: 3, height: 2 }
    weapons:
      - { name: Rifle butts, range: assault, dice: 1 }
      - { name: Rifles, range: 18, dice: 1, ap: 1 }
    state: { overwatch: true }
    at: [[11.6, 16], [13, 16], [14.4, 16], [15.8, 16], [17.2, 16]]
fight: { attacker: Reavers, defender: Wardens, reaction: fire }
