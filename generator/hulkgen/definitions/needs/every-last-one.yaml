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
