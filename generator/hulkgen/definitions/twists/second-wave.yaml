name: Second Wave
summary: A crowd of blips arrives at once.
when: {turn: 3}
do:
  - reinforce: {blips: 4}
story:
  - Behind the first contacts {{ leader }} can see on the scanner a [second|larger|thicker] mass, moving up [without haste|from the lower decks|as one].
  - What {{ leader }} meets first will be only the [sentries|scouts|quickest], for a whole nest is on its way.
