like: deathwing
objectives:
  - {label: Control room, place: key-room, steps: [18, 40]}
