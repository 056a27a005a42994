cards: 7
deployment:
  - {side: marines, place: corridor, count: 2, apart: [0, 20]}
exits:
  - {side: marines, label: Exit, place: end, steps: [18, 28]}
entries:
  - {side: stealers, count: [2, 6], steps: 10}
limits: {entries: 4}
measures:
  - measure: head-start
    text: An entry is nearer the exit than the Marines are
    start: {entries: stealers}
    rival: {deployment: marines}
    goal: {zones: exit}
    least: 1
  - measure: near-route
    text: Three or more entries lie within 12 steps of the Marines' shortest route
    start: {deployment: marines}
    goal: {zones: exit}
    threats: {entries: stealers}
    within: 12
    least: 3
