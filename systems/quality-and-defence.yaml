id: quality-and-defence
name: Quality and defence
summary: Hits on Quality are blocked on Defence, the survivors strike back, and the side that lost more tests its morale.
style: One Page Rules

stats:
  quality: { kind: target, aliases: [q, qua], help: 'To hit, and for morale.' }
  defence: { kind: target, aliases: [def], help: To block a hit. }
  tough: { kind: number, default: 1, help: The damage that removes a model. }
weapon:
  attacks: { kind: dice, aliases: a, help: For each model. }
  ap: { kind: number, label: AP, default: 0, either-sign: true, help: Makes a block harder by this much. }
state:
  fatigued: { kind: flag, help: It hits only on a 6. }

circumstances:
  at-half-strength: >-
    starting-models above 1 and 2 x models at most starting-models or starting-models is 1 and 2 x health-left at most tough

round:
  - strike: attacker
  - { strike: defender, text: The survivors strike back. }
  - roll: morale
    text: If both sides remain, the one that lost more points tests on its Quality. A natural 1 fails, and a natural 6 succeeds.
    when: behind
    dice: d6
    needs: quality
    fails: 1
    succeeds: 6
  - flee: both
    text: On a failure it routs, if it has half its models or fewer, or is one model with half its Tough or less.
    when: failed morale and at-half-strength

attack:
  attacks: attacks
  rolls:
    - roll: hit
      text: Hit on Quality, or only on a 6 if fatigued. A natural 1 fails, and a natural 6 succeeds.
      needs: quality
      fails: 1
      succeeds: 6
      effects: { name: Fatigued, when: fatigued, fails: 5 or less }
    - roll: block
      text: The target blocks on its Defence, worsened by AP. A natural 1 fails, and a natural 6 succeeds.
      by: target
      needs: defence
      fails: 1
      succeeds: 6
      effects: { name: AP, modify: -enemy ap }

damage:
  text: Each hit that is not blocked is a point of damage, and spills. Models with a counted weapon are the last to fall.
  health: tough

outcomes:
  defender-destroyed: { when: defender models is 0, favours: attacker, label: '{defender} destroyed', phrase: to destroy them }
  defender-routs: { when: defender gone, favours: attacker, label: '{defender} routed', phrase: to rout them }
  defender-shaken: { when: failed defender morale, favours: attacker, label: '{defender} shaken', phrase: to shake them }
  attacker-destroyed: { when: attacker models is 0, favours: defender, label: '{attacker} destroyed', phrase: to be destroyed }
  attacker-routs: { when: attacker gone, favours: defender, label: '{attacker} routed', phrase: to be routed }
  attacker-shaken: { when: failed attacker morale, favours: defender, label: '{attacker} shaken', phrase: to be shaken }
  both-stand: { phrase: that both stand }
measures: [attacker-losses, defender-losses]
