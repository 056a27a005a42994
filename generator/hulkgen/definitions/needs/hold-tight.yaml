cards: 7
deployment:
  - {side: marines, label: Room, place: room, count: 3, apart: 8}
entries:
  - {side: stealers, count: [2, 8], steps: 8}
limits: {entries: 5, rooms: [3, 3], doors: 6}
