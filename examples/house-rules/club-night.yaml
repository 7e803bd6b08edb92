# House rules to share between scenarios. Try: affray odds example:charge --house-rules examples/house-rules/club-night.yaml
game: firefight
title: Club night
options:
  grounded-at: 3
traits:
  - name: Momentum
    text: Every charger re-rolls 1s to hit.
    everyone: true
    effects: { roll: hit, when: charging, reroll: 1 }
