name: Seal the Breaches
summary: Close any three of four pressure seals, scattered in dead ends.
board:
  tile_set: wide
  cards: 8
  deployment:
    - {side: marines, place: corridor, count: 2}
  features:
    - {kind: seal, place: dead-end, count: 4, steps: [10, 36], apart: 9}
  entries:
    - {side: stealers, count: [3, 6]}
  limits: {entries: 3}
sides:
  - {id: marines, army: terminators, favours: [numbers, speed]}
  - id: stealers
    army: genestealers
    blips: {start: 1, per_turn: 1, ambush: 2, schedule: [{from_turn: 6, per_turn: 2}]}
victory:
  - {side: marines, when: work, features: seal, count: 3}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must work any three of the four seals, and may choose which to leave.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Airtight, Three Wheels, Stop the Bleeding, Dead Ends, Damage Control,
         "The {{ adjective }} Seal"]
story: ["{{ @objectives.seal-the-breaches-why }} {{ @objectives.seal-the-breaches-task }}"]
