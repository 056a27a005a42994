name: Blessed Rounds
summary: The first magazines kill more surely.
when: {turn: 1}
do:
  - aim: {side: us, bonus: 1, turns: 5}
story:
  - Each of the {{ us }} with {{ leader }} has one magazine of [blessed|relic|hand-finished] shells, and ordinary ones after that.
  - The armoury has spared {{ leader }} a few [acid-cored|seeker|sainted] rounds, enough for the start of a fight.
