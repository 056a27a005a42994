name: Plasma Leak
summary: Coming near a cracked conduit starts a fuse.
when: {near: 3, every: 3}
mark: {kind: hazard, label: Conduit, place: route, along: 40, count: 2}
do:
  - purge: {score: 4, after: 1}
story:
  - The plasma conduits of the {{ hulk }} are cracked so [badly|finely|deeply] that the tread of armour will set them spitting.
  - "[Scorched|Glassy|Blackened] stretches of corridor show {{ leader }} where the conduits burst, and that they have not finished."
