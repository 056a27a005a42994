cards: 7
deployment:
  - {side: marines, place: corridor, count: 2}
entries:
  - {side: stealers, count: 4, steps: [12, 40], apart: 8}
measures:
  - measure: past-one-square
    text: Holding one square cannot keep the Genestealers from the Marines
    start: {entries: stealers}
    goal: {deployment: marines}
    least: 1
  - measure: in-reach
    text: One or two of the four entries lie within 18 steps of the Marines
    start: {deployment: marines}
    goal: {entries: stealers}
    within: 18
    least: 1
    most: 2
