# The most of each section that any of the six first-edition missions uses: 44 of that edition's
# 49 sections. A complete box holds at least these.
format: 1
name: Core box
sections:
  straight-2: 4
  straight-3: 6
  straight-4: 4
  straight-5: 4
  corner: 5
  tee: 8
  cross: 6
  room-1: 1
  room-2: 3
  room-3: 2
  room-long: 1
doors: 19
square: 30mm
