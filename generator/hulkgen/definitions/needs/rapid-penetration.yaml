cards: 7
deployment:
  - {side: marines, place: corridor, count: 2, apart: [0, 20]}
exits:
  - {side: marines, label: Exit, place: end, steps: [28, 45]}
entries:
  - {side: stealers, count: [2, 6], steps: 10}
limits: {entries: 4}
