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
measures:
  - measure: head-start
    text: An entry is nearer the relic than the Traitors are
    start: {entries: stealers}
    rival: {deployment: traitors}
    goal: {zones: objective}
    least: 1
  - measure: near-route
    text: Three or more entries lie within 12 steps of the Traitors' shortest route
    start: {deployment: traitors}
    goal: {zones: objective}
    threats: {entries: stealers}
    within: 12
    least: 3
