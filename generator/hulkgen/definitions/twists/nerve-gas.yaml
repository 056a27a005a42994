name: Nerve Gas
summary: A valve slows and weakens the enemy for a few turns.
when: {switch: 1}
mark: {kind: switch, label: Valve, place: route, along: 45}
do:
  - pace: {side: them, ap: -2, after: 1, turns: 3}
  - assault: {side: them, bonus: -2, after: 1, turns: 3}
story:
  - The last crew of the {{ hulk }} rigged a valve to flood the deck with [gas|poison|fumigant], and there is enough left for one use.
  - One [tank|cylinder|flask] of nerve gas aboard the {{ hulk }} is still full, and {{ leader }} may choose the moment.
