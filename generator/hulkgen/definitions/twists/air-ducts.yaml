name: Air Ducts
summary: Blips drop from a duct beside the way.
when: {turn: 2, every: 2, times: 3}
mark: {kind: vent, label: Duct, place: aside, along: 60}
do:
  - spawn: {blips: 1}
story:
  - A [grating|duct cover|fan housing] close to the route that {{ leader }} has chosen has been [torn|chewed|unscrewed] from the inside, and cannot be sealed.
  - The plans that {{ leader }} was given show one air duct as too narrow for [anything|a man|the enemy], and the plans are wrong.
