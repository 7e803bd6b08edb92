id: hit-wound-save
name: Hit, wound, save
summary: Each attack rolls to hit and to wound, the target saves, and damage that a model does not need is lost.
style: Warhammer 40,000 (10th edition)

stats:
  toughness: { kind: number, min: 1, of-unit: true, aliases: t }
  save: { kind: target, aliases: sv }
  invulnerable: { kind: target, optional: true, aliases: [inv, invuln], help: A save that nothing modifies. }
  feel-no-pain: { kind: target, optional: true, aliases: fnp, help: Stops each point of damage. }
  wounds: { kind: number, aliases: w }
weapon:
  attacks: { kind: dice, aliases: a, help: For each model. }
  skill: { kind: target, aliases: [bs, ws], help: To hit. }
  strength: { kind: number, min: 1, aliases: s }
  ap: { kind: number, label: AP, default: 0, either-sign: true, help: Makes a save harder by this much. }
  damage: { kind: dice, default: 1, aliases: d }
fight:
  hit-modifier: { kind: number, min: -10, max: 10, default: 0, help: All modifiers together count for 1 at most. }
  wound-modifier: { kind: number, min: -10, max: 10, default: 0, help: All modifiers together count for 1 at most. }
  reroll-hits: { words: [none, ones, failures], label: Re-roll hits }
  reroll-wounds: { words: [none, ones, failures], label: Re-roll wounds }
  cover: { kind: flag, help: The defender is in cover. }
  half-range: { kind: flag, help: For Rapid Fire and Melta. }

attack:
  attacks: attacks
  rolls:
    - roll: hit
      text: Hit on the weapon's skill. A natural 1 fails, and a natural 6 succeeds and is critical.
      needs: skill
      fails: 1
      critical: 6
      cap: 1
      effects:
        - { name: Modifier, modify: hit-modifier }
        - { name: Re-roll, when: reroll-hits is ones, reroll: 1 }
        - { name: Re-roll, when: reroll-hits is failures, reroll: failures }
    - roll: wound
      text: Wound by Strength against the unit's Toughness. A natural 1 fails, and a natural 6 succeeds and is critical.
      needs:
        strength at least 2 x enemy toughness: 2+
        strength above enemy toughness: 3+
        strength is enemy toughness: 4+
        2 x strength at most enemy toughness: 6+
        otherwise: 5+
      fails: 1
      critical: 6
      cap: 1
      effects:
        - { name: Modifier, modify: wound-modifier }
        - { name: Re-roll, when: reroll-wounds is ones, reroll: 1 }
        - { name: Re-roll, when: reroll-wounds is failures, reroll: failures }
    - roll: save
      text: >-
        The model that a wound falls on saves, on its save worsened by AP or on its invulnerable save. A natural 1 fails.
        Cover helps by 1, except a 3+ or better against AP 0.
      by: target
      needs: save
      fails: 1
      effects:
        - { name: AP, modify: -enemy ap }
        - { name: Cover, when: [cover, save above 3 or enemy ap above 0], unless: enemy has Ignores Cover, modify: 1 }
        - { name: Invulnerable save, succeeds: invulnerable or more }
  damage: damage

damage:
  health: wounds
  spill: false
  each-point:
    - { roll: feel-no-pain, text: Each point is stopped on feel-no-pain., label: for feel-no-pain, needs: feel-no-pain }

outcomes:
  destroyed: { when: defender gone, favours: attacker, label: '{defender} destroyed', phrase: to destroy them }
  survives: { label: '{defender} left standing', phrase: that some survive }
measures: [defender-losses, defender-damage]

labels: [Infantry, Vehicle, Monster, Character, Mounted, Beast, Swarm, Walker, Fly, Psyker, Titanic]
traits:
  - name: Torrent
    text: Every attack hits, and none critically.
    effects: { roll: hit, automatic: all }
  - name: Lethal Hits
    text: A critical hit wounds without a roll, and not critically.
    effects: { roll: hit, outright: critical }
  - name: Sustained Hits (X)
    text: A critical hit adds X plain hits.
    effects: { roll: hit, on: critical, bonus: X }
  - name: Twin-linked
    text: Failed wound rolls are re-rolled.
    effects: { roll: wound, reroll: failures }
  - name: Devastating Wounds
    text: A critical wound allows no save of either kind. These fall after the weapon's other wounds.
    effects: { roll: wound, on: critical, skip-to: damage }
  - name: Anti-KIND (X+)
    text: Against a defender with the trait KIND, a natural X or more wounds, and is critical.
    effects: { roll: wound, against: KIND, critical: X or more }
  - name: Blast
    text: Each model makes one more attack for every five models that the defender begins with.
    effects: { change: attacks, add: enemy models / 5 }
  - name: Rapid Fire (X)
    text: At half range, each model makes X more attacks.
    effects: { change: attacks, when: half-range, add: X }
  - name: Melta (X)
    text: At half range, each wound does X more damage.
    effects: { change: damage, when: half-range, add: X }
  - name: Ignores Cover
    text: Cover does not help against it.
  - name: Damage Reduction (X)
    text: Each wound on it does X less damage, and at least 1.
    effects: { roll: damage, whose: enemy, modify: -X, at-least: 1 }
