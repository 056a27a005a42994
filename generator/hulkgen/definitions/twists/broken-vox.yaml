name: Broken Vox
summary: Few command points get through.
when: {turn: 1}
do:
  - command: {side: us, points: -2}
story:
  - The [hull|ore|shielding] of the {{ hulk }} eats radio, and {{ leader }} will hear one order in three.
  - Nothing comes from the ship but [static|a hiss|scraps of words], so {{ leader }} will get no advice.
