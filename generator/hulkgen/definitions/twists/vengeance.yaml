name: Vengeance
summary: Losses make the survivors terrible.
when: {losses: 2}
do:
  - assault: {side: us, bonus: 1}
  - command: {side: us, points: 2}
story:
  - The {{ us }} with {{ leader }} [took their vows|were recruited|were raised] together, and it will go badly for whatever kills one in front of the rest.
  - "{{ leader }} has kept their [grief|anger|hatred] on a short chain so far, and will let it go when brothers fall."
