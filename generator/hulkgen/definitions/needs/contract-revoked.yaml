cards: 9
doors: locked
own_cards:
  - id: librarium
    name: Librarium
    map: |
      oooo...
      ooooooo
      oooo..x
  - id: concourse
    name: Concourse
    map: |
      ...ooooo...
      ...ooooo...
      xooooooooox
      ...ooooo...
      ...ooooo...
  - id: dock
    name: Dock
    map: |
      .x.
      xox
      .x.
deployment:
  - {side: traitors, place: corridor, count: 4, length: 4}
  - {side: marines, label: Concourse, place: room, card: concourse, steps: 7}
objectives:
  - {label: Librarium, place: room, card: librarium, steps: [14, 32]}
entries:
  - {side: marines, count: 6, map_sides: 3, steps: 6, apart: [0, 20]}
limits: {loops: 1, extent: [46, 38]}
measures:
  - measure: ways-round
    text: The Traitors cannot walk round the concourse
    start: {deployment: traitors}
    gate: {deployment: marines}
    goal: {zones: objective}
    most: 0
  - measure: head-start
    text: The guards start nearer the Librarium than the Traitors
    start: {deployment: marines}
    rival: {deployment: traitors}
    goal: {zones: objective}
    least: 1
  - measure: in-reach
    text: No relief squad arrives within 10 steps of the Librarium
    start: {zones: objective}
    goal: {entries: marines}
    within: 10
    most: 0
