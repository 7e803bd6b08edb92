id: d20-attack
name: d20 attack
summary: A d20 and a bonus must reach the target's armour class, and a natural 20 rolls the damage dice twice.
style: fifth-edition role-playing games
die: 20
single: defender

stats:
  ac: { kind: number, label: AC, aliases: armour-class }
  hp: { kind: number, label: HP, aliases: hit-points, max: 10000 }
weapon:
  attacks: { kind: dice, default: 1, help: For each model. }
  to-hit: { kind: number, min: -20, help: Added to the d20. }
  damage: { kind: dice, help: Such as 1d8+3. }
fight:
  roll: { words: [normal, advantage, disadvantage], help: The higher or the lower of two d20. }

attack:
  attacks: attacks
  rolls:
    - roll: hit
      text: >-
        The d20 and the bonus must reach the AC. A natural 1 misses. A natural 20 hits, and rolls the damage dice twice, but
        adds the flat part once.
      needs: enemy ac
      fails: 1
      critical: 20
      effects:
        - { name: To hit, modify: to-hit }
        - { name: Advantage, when: roll is advantage, best-of: 2 }
        - { name: Disadvantage, when: roll is disadvantage, worst-of: 2 }
        - { name: Critical hit, on: critical, later: { roll: damage, dice-times: 2 } }
  damage: damage

damage:
  text: Each hit does its damage, which is at least 0.
  health: hp

outcomes:
  destroyed: { when: defender gone, favours: attacker, label: '{defender} down', phrase: to bring it down }
  survives: { favours: defender, label: '{defender} left standing', phrase: that it survives }
measures: defender-damage
