cards: 7
deployment:
  - {side: marines, place: corridor, count: 2}
entries:
  - {side: stealers, count: 4, steps: [12, 40], apart: 8}
