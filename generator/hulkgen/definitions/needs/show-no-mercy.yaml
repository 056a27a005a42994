deployment:
  - {side: traitors, place: corridor, length: 9, entry_for: dark-eldar}
  - {side: traitors, place: corridor, length: 8, entry_for: dark-eldar}
objectives:
  - {label: Relic room, place: key-room, steps: [20, 42]}
entries:
  - {side: stealers, count: [2, 9], steps: 10}
features:
  - {kind: relic, room: Relic room, place: centre}
limits: {entries: 5, extent: [45, 37]}
