deployment:
  - {side: marines, place: corridor, count: 2, apart: 10}
  - {side: necrons, label: Tomb, place: room, count: 4, steps: [10, 45]}
entries: []
features:
  - {kind: generator, room: Tomb, place: corner, numbered: true}
measures:
  - measure: in-reach
    text: Three or more generators lie within 30 steps of the Marines
    start: {deployment: marines}
    goal: {features: generator}
    within: 30
    least: 3
  - measure: past-one-square
    text: Holding one square cannot shut the Marines out
    start: {deployment: marines}
    goal: {features: generator}
    least: 1
