deployment:
  - {side: marines, label: Room, place: room, count: 3, holds: 10}
exits:
  - {side: tyranids, label: Exit, place: end, count: 2, steps: [0, 24]}
entries:
  - {side: tyranids, count: [5, 7], steps: 7, from_exits: 18}
