name: Heavy Gravity
summary: For a while, everybody is slower.
when: {turn: 3}
do:
  - pace: {side: us, ap: -1, turns: 4}
  - pace: {side: them, ap: -2, turns: 4}
clashes: [the-hunt]
story:
  - The gravity plates of the {{ hulk }} are [winding up|running wild|overcharging], and soon every step will be like wading.
  - "[Loose bolts|Spent shells|Drops of water] have begun to fall too fast, and {{ leader }} knows what the deck is about to do."
