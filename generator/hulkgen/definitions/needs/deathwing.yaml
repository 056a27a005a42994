# Eight geotiles, two deployment corridors, and an entry at every other open end.
tile_set: deathwing
cards: 8
deployment:
  - {side: marines, place: corridor, count: 2}
entries:
  - side: stealers
