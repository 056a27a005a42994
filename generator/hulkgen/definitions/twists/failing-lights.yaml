name: Failing Lights
summary: Sight closes in to a few squares.
when: {turn: 2}
do:
  - sight: {squares: 4}
story:
  - The [lamps|strip lights|glow-globes] of the {{ hulk }} are going out one by one, and the dark drinks a suit lamp within [a few|four or five] paces.
  - "{{ leader }} has been warned that the lighting is on its last [fuse|cell|circuit]: soon the {{ us }} will shoot at what they can nearly touch."
