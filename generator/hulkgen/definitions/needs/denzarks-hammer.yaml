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
  - {label: Bridge, place: room, card: bridge, doorways: 1, steps: [20, 45]}
entries:
  - {side: stealers, count: [2, 8], steps: 10}
features:
  - {kind: controls, room: Bridge, place: far-wall}
limits: {entries: 5}
