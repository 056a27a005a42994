name: Coolant Fog
summary: Fog hides stretches of the way.
when: {turn: 1, every: 1}
mark: {kind: hazard, label: Fog, place: route, along: 35, count: 3}
do:
  - smoke: {}
story:
  - Burst [coolant mains|steam lines|cryo pipes] have filled parts of the {{ hulk }} with a fog that no lens can pierce.
  - "{{ leader }} must lead them through banks of [freezing|white|oily] vapour, in which anything could be standing."
