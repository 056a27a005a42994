own_cards:
  - id: bridge
    name: Bridge
    map: |
      ooo
      ooo
      ooo
      ooo
      .o.
      .o.
      xox
deployment:
  - {side: marines, label: Airlock, place: room, count: 2, holds: 10, apart: 9}
objectives:
  - {label: Bridge, place: room, card: bridge, doorways: 1, steps: [18, 34]}
entries:
  - {side: stealers, count: [2, 8], steps: 12}
features:
  - {kind: controls, room: Bridge, place: far-wall}
limits: {entries: 5}
measures:
  - measure: head-start
    text: An entry is nearer the bridge than the Marines are, by 12 steps at most
    start: {entries: stealers}
    rival: {deployment: marines}
    goal: {zones: objective}
    least: 1
    most: 12
  - measure: near-route
    text: Three or more entries lie within 12 steps of the Marines' shortest route
    start: {deployment: marines}
    goal: {zones: objective}
    threats: {entries: stealers}
    within: 12
    least: 3
