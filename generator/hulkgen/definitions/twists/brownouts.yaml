name: Brownouts
summary: Two turns in three are fought almost blind.
when: {turn: 2, every: 3}
do:
  - sight: {squares: 2, turns: 2}
story:
  - The [reactor|generator|old dynamo] of the {{ hulk }} [stutters|coughs|falters] like a bad heart, and the {{ them }} have learned to move between the beats.
  - Light comes and goes in [slow waves|long breaths|a steady pulse] here, and {{ leader }} has started counting.
