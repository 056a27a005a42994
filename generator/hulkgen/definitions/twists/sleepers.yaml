name: Sleepers
summary: A nest wakes when the Marines come near.
when: {near: 6}
mark: {kind: vent, label: Nest, place: aside, along: 55}
do:
  - spawn: {blips: 2}
story:
  - A knot of the {{ them }} lies [dormant|torpid|curled in the cold] just off the route through the {{ hulk }}, and armour does not walk softly.
  - The scanner shows {{ leader }} a [warm|faint|slow] patch beside the way, which has not moved in {{ age }}.
