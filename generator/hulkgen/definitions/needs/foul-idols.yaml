deployment:
  - {side: traitors, label: Room, place: room, count: 5}
entries:
  - {side: harlequins, count: 2, steps: 7, apart: 10}
features:
  - {kind: idol, place: alcove, count: 5, numbered: true, apart: 7}
limits: {rooms: [5, 5]}
