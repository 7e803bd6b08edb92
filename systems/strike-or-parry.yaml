id: strike-or-parry
name: Strike or parry
summary: Two models roll their attacks, and then take turns to spend each hit, to strike or to parry.
style: Kill Team's close combat
single: both

stats:
  wounds: { kind: number, aliases: w }
weapon:
  attacks: { kind: dice, aliases: [a, atk] }
  hit: target
  damage: { kind: dice, help: Of a plain hit. }
  critical-damage: { kind: dice, help: Of a 6. }
fight:
  policy:
    words: [best, strike]
    help: 'Best: each plays perfectly to remove the other or, failing that, to survive. Strike: neither ever parries.'

round:
  - roll: hit
    text: Each rolls its attacks, and keeps those that reach its number. A 6 is critical.
    as: hits
    pool: attacks
    needs: hit
    critical: 6
  - text: >-
      Attacker first, they take turns to spend one die, and when one has none the other spends the rest. A die strikes, for
      its damage, or parries: a plain die parries a plain one, and a critical die either kind.
    choose: policy is best
    turns:
      - { move: Strike with a critical hit, spend: hits-critical, damage: critical-damage }
      - { move: Strike with a plain hit, spend: hits-plain, damage: damage }
      - { move: Parry a critical hit, spend: hits-critical, discard: hits-critical }
      - { move: Parry a plain hit, spend: hits-plain, discard: hits-plain }
      - { move: Parry a plain hit with a critical one, spend: hits-critical, discard: hits-plain }

damage:
  text: The fight ends when a model has lost its Wounds.
  health: wounds

outcomes:
  attacker-wins: { when: defender gone, favours: attacker, label: 'Won by {attacker}', phrase: to win }
  defender-wins: { when: attacker gone, favours: defender, label: 'Won by {defender}', phrase: to lose }
  both-stand: { phrase: that both stand }
measures: [attacker-damage, defender-damage]
