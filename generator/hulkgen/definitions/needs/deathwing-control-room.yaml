like: deathwing
objectives:
  - {label: Control room, place: key-room, steps: [18, 40]}
measures:
  - measure: head-start
    text: An entry is nearer the objective than the Marines are
    start: {entries: stealers}
    rival: {deployment: marines}
    goal: {zones: objective}
    least: 1
  - measure: near-route
    text: Three or more entries lie within 12 steps of the Marines' shortest route
    start: {deployment: marines}
    goal: {zones: objective}
    threats: {entries: stealers}
    within: 12
    least: 3
