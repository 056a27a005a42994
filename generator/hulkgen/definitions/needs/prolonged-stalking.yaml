own_cards:
  - id: four-way-room
    name: Four-way room
    map: |
      ..x..
      .ooo.
      xooox
      .ooo.
      ..x..
deployment:
  - {side: marines, label: Four-way room, place: room, card: four-way-room, doorways: 4, holds: 10}
  - {side: marines, label: Second room, place: room, holds: 10, steps: [0, 20]}
entries:
  - {side: stealers, count: [2, 8], steps: 9}
limits: {entries: 5}
measures:
  - measure: in-reach
    text: Four or more entries lie within 20 steps of the Marines
    start: {deployment: marines}
    goal: {entries: stealers}
    within: 20
    least: 4
  - measure: past-one-square
    text: Whichever square is held, three entries still lead to the Marines
    start: {entries: stealers}
    goal: {deployment: marines}
    least: 3
