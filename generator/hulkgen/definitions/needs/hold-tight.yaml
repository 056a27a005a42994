cards: 7
deployment:
  - {side: marines, label: Room, place: room, count: 3, apart: 8}
entries:
  - {side: stealers, count: [2, 8], steps: 8}
limits: {entries: 5, rooms: [3, 3], doors: 6}
measures:
  - measure: in-reach
    text: Each of the three rooms has an entry within 24 steps
    start: {entries: stealers}
    goal: {deployment: marines}
    within: 24
    least: 3
  - measure: past-one-square
    text: Whichever square is held, two entries still lead to a room
    start: {entries: stealers}
    goal: {deployment: marines}
    least: 2
