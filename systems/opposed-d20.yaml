id: opposed-d20
name: Opposed d20
summary: Two models each roll a d20 and add Fight, and the higher total, less the other's armour, is the damage.
style: Frostgrave
die: 20
single: both
repeats: true

stats:
  fight: { kind: number, min: -20, aliases: f, help: Added to the d20. }
  armour: { kind: number, aliases: a, help: Taken off each strike. }
  health: { kind: number, aliases: h }
  damage-bonus: { kind: number, min: -20, default: 0, help: Added to each strike. }

round:
  - { roll: duel, text: Each rolls a d20 and adds its Fight., label: for the duel, dice: d20 + fight }
  - damage: duel + damage-bonus - enemy armour
    text: The higher total strikes, and on a tie both do. A strike does its total and its bonus, less the other's armour.
    when: duel at least enemy duel

damage:
  health: health

outcomes:
  both-destroyed: { when: attacker gone and defender gone, phrase: that both fall }
  attacker-wins: { when: defender gone, favours: attacker, label: 'Won by {attacker}', phrase: to win }
  defender-wins: { when: attacker gone, favours: defender, label: 'Won by {defender}', phrase: to lose }
  both-stand: { phrase: that both stand }
measures: [attacker-damage, defender-damage]
