id: sorted-pairs
name: Sorted pairs
summary: Up to three dice meet up to two, sorted and paired from the highest, and the lower of each pair loses a model.
style: Risk
repeats: true
models: The attacker leaves out the army that must stay behind.

round:
  - roll: battle
    text: The attacker rolls a die for each model, up to three, and the defender up to two. They are paired from the highest.
    label: for the battle
    pool: { attacking: models up to 3, defending: models up to 2 }
    pairs: 2
  - damage: { attacking: battle, defending: battle + battle-ties }
    text: The lower of each pair loses a model, and a tie goes against the attacker.

damage:
  text: Each point of damage removes a model.
  health: 1

outcomes:
  attacker-wins: { when: defender gone, favours: attacker, label: 'Won by {attacker}', phrase: to win }
  defender-wins: { when: attacker gone, favours: defender, label: 'Won by {defender}', phrase: to lose }
  both-stand: { phrase: that both stand }
measures: [attacker-losses, defender-losses]
