cards: 2
key_card: last
deployment:
  - {side: marines, place: in-arrow}
objectives:
  - {label: Leader's room, place: key-room, steps: 20}
entries:
  - {side: stealers, steps: 4}
features:
  - {kind: leader, room: Leader's room, place: corner}
  - {kind: blip, room: Leader's room, place: corner, count: 3}
limits: {entries: 1}
measures:
  - measure: head-start
    text: An entry is nearer the lair than the Marines are
    start: {entries: stealers}
    rival: {deployment: marines}
    goal: {zones: objective}
    least: 1
  - measure: near-route
    text: An entry lies within 12 steps of the Marines' shortest route
    start: {deployment: marines}
    goal: {zones: objective}
    threats: {entries: stealers}
    within: 12
    least: 1
