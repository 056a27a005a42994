name: Failing Lights
summary: Sight closes in to a few squares, and the enemy fights well in the dark.
when: {turn: 2}
do:
  - sight: {squares: 3}
  - assault: {side: them, bonus: 1}
story:
  - The [lamps|strip lights|glow-globes] of the {{ hulk }} are going out one by one, and the dark drinks a suit lamp within [a few|two or three] paces.
  - "{{ leader }} has been warned that the lighting is on its last [fuse|cell|circuit]: soon the {{ us }} will shoot at what they can nearly touch."
