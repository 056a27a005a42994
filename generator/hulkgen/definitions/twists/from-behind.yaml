name: From Behind
summary: Blips break in behind the advance.
when: {turn: 4}
mark: {kind: vent, label: Hatch, place: route, along: 25}
do:
  - spawn: {blips: 3}
story:
  - A floor hatch near the landing is being [cut|worked loose|pushed] from below, and will give once {{ leader }} has passed it.
  - "{{ leader }} will want a rearguard: something is [tunnelling|climbing|gnawing its way] toward the ground behind them."
