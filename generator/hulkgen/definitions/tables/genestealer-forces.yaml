# The blips of a generated mission: one row for each face of a D6.
faces:
  - {per_turn: 2, total: 20}
  - {per_turn: 2, total: 20}
  - {per_turn: 2, total: 25}
  - {per_turn: 2, total: 25}
  - {per_turn: 3, total: 30}
  - {per_turn: 3, total: 30}
