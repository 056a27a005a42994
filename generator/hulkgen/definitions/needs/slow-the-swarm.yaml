deployment:
  - {side: marines, label: Room, place: room, count: 3, holds: 10}
exits:
  - {side: tyranids, label: Exit, place: end, count: 2, steps: [0, 24]}
entries:
  - {side: tyranids, count: [5, 7], steps: 7, from_exits: 18}
measures:
  - measure: first-to
    text: The Marines start nearer both exits than the swarm
    start: {deployment: marines}
    rival: {entries: tyranids}
    goal: {zones: exit}
    least: 2
  - measure: past-one-square
    text: Holding one square cannot keep the swarm from the exits
    start: {entries: tyranids}
    goal: {zones: exit}
    least: 1
  - measure: near-route
    text: A room of Marines lies within 6 steps of the swarm's shortest route
    start: {entries: tyranids}
    goal: {zones: exit}
    threats: {deployment: marines}
    within: 6
    least: 1
