name: The Old One
summary: A huge, fast leader joins the hunt.
when: {turn: 3}
mark: {kind: vent, label: Lair, place: aside, along: 75}
do:
  - leader: {ap: 9, dice: 6}
story:
  - One of the {{ them }} has been growing in the {{ hulk }} for {{ age }}, and it wears [the helmets|the scars|scraps of the armour] of earlier boarders.
  - "{{ leader }} has seen claw marks [above head height|through a bulkhead|as wide as a hand], and all of them lead to one lair."
