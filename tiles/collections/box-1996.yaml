# Published lists give 20 corridors, 6 rooms, 8 T-junctions, 6 corners, 4 dead ends, 20 doors and
# no crossroads. None divides the corridors by length or the rooms by doorways, so that is our guess.
format: 1
name: 1996 box
guessed: How its corridors divide by length, and its rooms by doorways, is our guess.
unlisted: none
sections:
  straight-1: 2
  straight-2: 4
  straight-3: 6
  straight-4: 4
  straight-5: 4
  corner: 6
  tee: 8
  shrine: 4
  room-1: 1
  room-2: 3
  room-3: 2
doors: 20
