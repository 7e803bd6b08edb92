# A draft in which WarStrike's shooting comes before the swings. docs/lab.md compares it with the default.
game: warstrike
title: shooting before swings
options:
  sequence: [leadership, shooting, swings, push-backs, consolidation]
