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
