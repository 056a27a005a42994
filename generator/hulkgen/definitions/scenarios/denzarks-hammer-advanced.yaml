like: denzarks-hammer
name: Denzark's Hammer (advanced)
summary: The same, against two blips a turn.
sides:
  - {id: stealers, blips: {per_turn: 2}}
