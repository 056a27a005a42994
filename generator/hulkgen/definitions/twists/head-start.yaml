name: Head Start
summary: A fast opening, paid for later.
when: {turn: 1}
do:
  - pace: {side: us, ap: 2, turns: 2}
  - pace: {side: us, ap: -1, after: 5}
story:
  - The {{ us }} with {{ leader }} will run their suits past the red line to [gain ground|steal a march|get clear of the breach], and limp when the coils burn out.
  - "{{ leader }} has had the governors taken off the armour, against the advice of [the armourer|every adept aboard|its makers]."
