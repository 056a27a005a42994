# The shapes of card sections. o is a square of floor. An arrow stands outside each end, where
# another section can join. Sections turn by quarter turns, and are never turned over.
format: 1
sections:
  - id: straight-1
    name: Straight of 1
    map: |
      <o>
  - id: straight-2
    name: Straight of 2
    map: |
      <oo>
  - id: straight-3
    name: Straight of 3
    map: |
      <ooo>
  - id: straight-4
    name: Straight of 4
    map: |
      <oooo>
  - id: straight-5
    name: Straight of 5
    map: |
      <ooooo>
  - id: corner
    name: Corner
    map: |
      ^..
      o..
      oo>
  - id: tee
    name: T-junction
    map: |
      <ooo>
      ..o..
      ..v..
  - id: cross
    name: Crossroads
    map: |
      ..^..
      ..o..
      <ooo>
      ..o..
      ..v..
  - id: room-1
    name: Room, one doorway
    room: true
    map: |
      ooo..
      oooo>
      ooo..
  - id: room-2
    name: Room, two doorways
    room: true
    map: |
      ooo..
      oooo>
      ooo..
      .o...
      .v...
  - id: room-3
    name: Room, three doorways
    room: true
    map: |
      ..ooo..
      <ooooo>
      ..ooo..
      ...o...
      ...v...
  - id: room-long
    name: Long room
    room: true
    map: |
      oooo..
      ooooo>
      oooo..
  - id: room-2-through
    name: Through room
    room: true
    map: |
      ..ooo..
      <ooooo>
      ..ooo..
  - id: room-4
    name: Room, four doorways
    room: true
    map: |
      ...^...
      ...o...
      ..ooo..
      <ooooo>
      ..ooo..
      ...o...
      ...v...
  - id: room-long-through
    name: Long through room
    room: true
    map: |
      ..oooo..
      <oooooo>
      ..oooo..
  - id: gallery
    name: Gallery
    room: true
    map: |
      ..ooooo..
      <ooooooo>
      ..ooooo..
      ....o....
      ....v....
  - id: hall-1
    name: Hall, one doorway
    room: true
    map: |
      ooooo..
      ooooo..
      oooooo>
      ooooo..
      ooooo..
  - id: hall-2
    name: Hall, two doorways
    room: true
    map: |
      ..ooooo..
      ..ooooo..
      <ooooooo>
      ..ooooo..
      ..ooooo..
  - id: hall-4
    name: Hall, four doorways
    room: true
    map: |
      ....^....
      ....o....
      ..ooooo..
      ..ooooo..
      <ooooooo>
      ..ooooo..
      ..ooooo..
      ....o....
      ....v....
  - id: wide-3
    name: Wide corridor of 3
    map: |
      <ooo>
      <ooo>
  - id: wide-4
    name: Wide corridor of 4
    map: |
      <oooo>
      <oooo>
  - id: wide-5
    name: Wide corridor of 5
    map: |
      <ooooo>
      <ooooo>
  - id: wide-tee
    name: Wide corridor with a side door
    map: |
      <ooo>
      <ooo>
      ..o..
      ..v..
  - id: shrine
    name: Shrine
    map: |
      o>
