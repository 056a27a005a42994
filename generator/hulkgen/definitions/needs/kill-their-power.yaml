deployment:
  - {side: marines, place: corridor, count: 2, apart: 10}
  - {side: necrons, label: Tomb, place: room, count: 4, steps: [10, 45]}
entries: []
features:
  - {kind: generator, room: Tomb, place: corner, numbered: true}
