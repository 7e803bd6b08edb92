id: hit-wound-save
name: Hit, wound, save
summary: Each attack rolls to hit and to wound, the target saves, and damage that a model does not need is lost.
style: Warhammer 40,000, 10th edition

stats:
  toughness: { kind: number, min: 1, of-unit: true, aliases: t }
  save: { kind: target, aliases: sv }
  invulnerable: { kind: target, optional: true, aliases: [inv, invuln], help: A save that nothing modifies. }
  feel-no-pain: { kind: target, optional: true, aliases: fnp, help: Stops each point of damage. }
  wounds: { kind: number, aliases: w }
weapon:
  type: { words: [shooting, melee], optional: true, help: 'If left out, it is used in any fight.' }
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
  text: >-
    Each model attacks with its shooting or its melee weapons in turn, and with one profile of any that has several. It
    shoots its Pistols or its other weapons, unless it is a Vehicle or a Monster. It fights with one melee weapon, and with
    any that have Extra Attacks.
  weapons:
    by: type
    reserve: type is shooting and has Pistol and not has Vehicle and not has Monster
    one-of: type is melee and not has Extra Attacks
    best: strength + ap + damage
  attacks: attacks
  rolls:
    - roll: hit
      text: Hit on the weapon's skill. A natural 1 fails, and a natural 6 succeeds and is critical.
      needs: { has Torrent: 2+, otherwise: skill }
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
        Cover helps by 1, except in melee, or a 3+ or better against AP 0.
      by: target
      needs: save
      fails: 1
      effects:
        - { name: AP, modify: -enemy ap }
        - { name: Cover, when: [cover, save above 3 or enemy ap above 0], unless: enemy has Ignores Cover or enemy type is melee, modify: 1 }
        - { name: Invulnerable save, succeeds: invulnerable or more }
  damage: damage

damage:
  health: wounds
  spill: false
  each-point:
    - { roll: feel-no-pain, text: Each point is stopped on feel-no-pain., label: for feel-no-pain, needs: feel-no-pain }

outcomes:
  destroyed: { when: defender gone, favours: attacker, label: '{defender} destroyed', phrase: to destroy them }
  survives: { favours: defender, label: '{defender} left standing', phrase: that some survive }
measures: [defender-losses, defender-damage]

labels: [Infantry, Vehicle, Monster, Character, Mounted, Beast, Swarm, Walker, Fly, Psyker, Titanic, Epic Hero, Chaos, Daemon]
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
  - name: Pistol
    text: It is shot in place of a model's other weapons, and not with them, unless that is a Vehicle or a Monster.
  - name: Extra Attacks
    text: It is used besides a model's one melee weapon.
  - name: Invulnerable against Shooting (X+)
    text: An invulnerable save that is no use in melee.
    effects: { roll: save, unless: enemy type is melee, succeeds: X or more }
  - name: Invulnerable in Melee (X+)
    text: An invulnerable save against melee weapons alone.
    effects: { roll: save, when: enemy type is melee, succeeds: X or more }
  - name: Damage Reduction (X)
    text: Each wound on it does X less damage, and at least 1.
    effects: { roll: damage, whose: enemy, modify: -X, at-least: 1 }

rosters:
  game: ['* 40,000 10th *', '* 40k 10th *', '* 40,000 10e *', '* 40k 10e *']
  headings: { InSv: invulnerable, Invulnerable Save: invulnerable }
  unused: [M, LD, OC, Range]
  none: { save: 7+ }
  sorts: { melee: [Range Melee, Melee *], shooting: '*' }
  mode: ➤
  glossary:
    [Anti, Anti * X, Blast, Devastating Wounds, Extra Attacks, Ignores Cover, Lethal Hits, Melta, Melta X, Pistol, Rapid Fire,
     Rapid Fire X, Sustained Hits, Sustained Hits X, Torrent, Twin-linked, Battle Size, Show *]
  gives:
    invulnerable: [X invulnerable save, invulnerable save X, invulnerable save of X]
    Invulnerable against Shooting (X+):
      - X invulnerable save against ranged attacks
      - X invulnerable save against ranged attacks only
      - invulnerable save X against ranged attacks
      - invulnerable save X against ranged attacks only
    Invulnerable in Melee (X+):
      - X invulnerable save against melee attacks
      - X invulnerable save against melee attacks only
      - invulnerable save X against melee attacks
      - invulnerable save X against melee attacks only
    feel-no-pain: [feel no pain X, feel no pain X ability, feel no pain X save, X feel no pain]
    wounds: wounds characteristic of X
    save: save characteristic of X
  bearer: [this model has, the bearer has, NAME has, NAME model has, NAME models have, NAME models in this unit have]
  unit: [models in this unit have, all models in this unit have, this unit has, models in the bearer's unit have, the bearer's unit has]
  limits: [against, while, until, once, when]
