name: Faulty Airlock
summary: One section on the way is opened to space, again and again.
when: {turn: 2, every: 2}
mark: {kind: hazard, label: Airlock, place: route, along: 50}
do:
  - purge: {score: 3}
story:
  - The way through the {{ hulk }} crosses an airlock that [cycles|empties itself|opens on the void] by its own clock, whoever is inside.
  - "{{ leader }} will have to time the crossing of one [compartment|stretch|lock], which the {{ hulk }} keeps opening to space."
