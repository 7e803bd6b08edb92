# For joust.mjs. The knights are invented.
game: joust
traits:
  - { name: Deep saddle, effects: { roll: hold, reroll: 1 } }
units:
  - { name: Red knight, side: red, stats: { aim: 3+, seat: 3+ } }
  - { name: Blue knight, side: blue, stats: { aim: 4+, seat: 2+ }, traits: [Deep saddle] }
fight: { attacker: Red knight, defender: Blue knight }
