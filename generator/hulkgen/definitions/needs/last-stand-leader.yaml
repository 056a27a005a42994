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
