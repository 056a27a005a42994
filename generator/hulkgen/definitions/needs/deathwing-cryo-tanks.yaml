like: deathwing-control-room
features:
  - {kind: cryo-tank, room: Control room, place: corner, count: 2}
