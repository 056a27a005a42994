name: Two Roads
summary: Get two Marines out by each of two exits.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  exits:
    - {side: marines, label: Exit, place: end, count: 2, steps: [16, 28], apart: 14}
  entries:
    - {side: stealers, count: [3, 7]}
  limits: {entries: 3}
sides:
  - {id: marines, army: terminators, favours: [numbers, speed]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 1, ambush: 2}}
victory:
  - {side: marines, when: leave, count: 2, each: true}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must split up, and get two of their number out by each exit.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [The Parting, Pincer, Left and Right, Two by Two, The Fork,
         "The {{ adjective }} Crossroads"]
story: ["{{ @objectives.two-roads-why }} {{ @objectives.two-roads-task }}"]
