cards: 2
key_card: extra
deployment:
  - {side: marines, place: in-arrow}
objectives:
  - {label: Cache room, place: key-room}
exits:
  - {side: marines, label: Exit, place: out-arrow, steps: 14}
entries:
  - {side: stealers, steps: 4}
features:
  - {kind: cache, room: Cache room, place: far-wall}
limits: {entries: 1}
measures:
  - measure: head-start
    text: An entry is nearer the exit than the Marines are
    start: {entries: stealers}
    rival: {deployment: marines}
    goal: {zones: exit}
    least: 1
  - measure: near-route
    text: An entry lies within 12 steps of the Marines' shortest route
    start: {deployment: marines}
    goal: {zones: exit}
    threats: {entries: stealers}
    within: 12
    least: 1
