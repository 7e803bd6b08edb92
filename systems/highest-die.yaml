id: highest-die
name: Highest die
summary: Each side rolls a die for each attack, the highest die wins the duel, and only the winner rolls to wound.
style: the Middle-earth Strategy Battle Game

stats:
  fight: { kind: number, aliases: f, help: Breaks a tied duel. }
  strength: { kind: number, aliases: s }
  defence: { kind: number, aliases: d }
  attacks: { kind: dice, aliases: a, help: For each model. }
  wounds: { kind: number, aliases: w }
fight:
  trapped: { kind: flag, help: 'If the defender loses, it takes twice the strikes.' }

figures:
  gap: enemy defence - strength
circumstances:
  tied: duel is enemy duel
  winner: duel above enemy duel or tied and fight above enemy fight or toss or failed enemy toss

round:
  - roll: duel
    text: Each side rolls a die for each attack, and the highest single die wins. A tie goes to the higher Fight.
    label: for the duel
    pool: all attacks
    pairs: 1
  - roll: toss
    text: If their Fight is equal too, it is an even chance.
    label: to break the tie
    by: attacker
    when: tied and fight is enemy fight
    dice: d6
    needs: 4+
  - { strike: both, text: Only the winner strikes., when: winner }

attack:
  text: The winner rolls a die for each attack, or two against a trapped defender. Attacks that are dice are rolled afresh.
  attacks: { attacking and trapped: 2 x attacks, otherwise: attacks }
  rolls:
    - roll: wound
      text: Wound by Defence less Strength. At 8 or more it cannot be done.
      needs:
        gap at most -2: 3+
        gap at most 0: 4+
        gap at most 2: 5+
        gap at most 7: 6+
        otherwise: 7+
    - roll: wound-again
      text: At 5, 6 or 7, each 6 must be followed by a 4+, a 5+ or a 6.
      label: to follow a 6
      needs: { gap is 5: 4+, gap is 6: 5+, gap is 7: 6+ }

damage:
  health: wounds

outcomes:
  attacker-wins: { when: attacker winner, favours: attacker, label: 'Duel won by {attacker}', phrase: to win the duel }
  defender-wins: { favours: defender, label: 'Duel won by {defender}', phrase: to lose it }
