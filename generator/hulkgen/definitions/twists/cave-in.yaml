name: Cave-in
summary: The ceiling comes down on the way ahead.
when: {turn: 2}
mark: {kind: hazard, label: Fall, place: route, along: 35, count: 3}
do:
  - purge: {score: 5}
  - rubble: {}
story:
  - The breaching charge has [cracked|shaken|loosened] more of the {{ hulk }} than was meant, and the roof ahead is coming down.
  - "[Rust|Grit|Dust] is already pouring from the beams over the route that {{ leader }} has chosen."
