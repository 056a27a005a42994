# The core box has seven rooms, so the eighth is printed.
own_cards:
  - id: magazine
    name: Magazine
    map: |
      oooo..x..ooo.
      oooooooooooox
      oooo.....ooo.
deployment: []
entries:
  - {side: marines, group: first, count: 2}
  - {side: traitors, group: second, count: 2, steps: 20}
objectives:
  - {label: Store, place: room, count: 8}
features:
  - {kind: chute, place: dead-end, steps: 8}
limits: {rooms: [8, 8], loops: 1}
measures:
  - measure: first-to
    text: The side that moves first is nearer to three or more stores
    start: {entries: marines}
    rival: {entries: traitors}
    goal: {zones: objective}
    least: 3
  - measure: first-to
    text: The side that moves second is nearer to three or more stores
    start: {entries: traitors}
    rival: {entries: marines}
    goal: {zones: objective}
    least: 3
  - measure: past-one-square
    text: Holding one square cannot keep the two sides apart
    start: {entries: marines}
    goal: {entries: traitors}
    least: 1
  - measure: head-start
    text: The chute is about as far from one side as from the other
    start: {entries: traitors}
    rival: {entries: marines}
    goal: {features: chute}
    least: -12
    most: 12
