deployment:
  - {side: traitors, label: Room, place: room, count: 5}
entries:
  - {side: harlequins, count: 2, steps: 7, apart: 10}
features:
  - {kind: idol, place: alcove, count: 5, numbered: true, apart: 7}
limits: {rooms: [5, 5]}
measures:
  - measure: first-to
    text: The guards start nearer than the Harlequins to four or more idols
    start: {deployment: traitors}
    rival: {entries: harlequins}
    goal: {features: idol}
    least: 4
  - measure: in-reach
    text: Three or more idols lie within 12 steps of a guarded room
    start: {deployment: traitors}
    goal: {features: idol}
    within: 12
    least: 3
  - measure: past-one-square
    text: Holding one square cannot shut the Harlequins out
    start: {entries: harlequins}
    goal: {features: idol}
    least: 1
