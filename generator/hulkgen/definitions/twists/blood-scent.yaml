name: Blood Scent
summary: The first death sends the enemy into a frenzy.
when: {losses: 1}
do:
  - pace: {side: them, ap: 2, turns: 3}
story:
  - The brood of the {{ hulk }} has [starved|fasted|gone hungry] for {{ age }}, and the first blood spilled will drive it mad.
  - "{{ leader }} has told them to keep their armour [whole|sealed|shut], since one breach will bring the {{ them }} at a sprint."
