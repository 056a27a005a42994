# Published lists give 24 corridors, 10 rooms, 8 crossroads, 8 T-junctions, 6 corners, 4 dead ends
# and 20 doors. None divides the corridors by length or the rooms by doorways, so that is our guess.
format: 1
name: 2009 or 2014 box
guessed: How its corridors divide by length, and its rooms by doorways, is our guess.
unlisted: none
sections:
  straight-1: 3
  straight-2: 6
  straight-3: 7
  straight-4: 4
  straight-5: 4
  corner: 6
  tee: 8
  cross: 8
  shrine: 4
  room-1: 2
  room-2: 3
  room-2-through: 1
  room-3: 2
  room-4: 1
  room-long: 1
doors: 20
miniatures:
  sergeant: 1
  hammer-sergeant: 1
  librarian: 1
  flamer: 1
  assault-cannon: 1
  chain-fist: 1
  lightning-claws: 1
  storm-bolter: 5
