name: Demolition
summary: Set two charges, and get two Marines out.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Magazine, place: room, count: 2, steps: [8, 24], apart: [6, 18]}
  exits:
    - {side: marines, label: Exit, place: end, steps: [16, 30]}
  features:
    - {kind: charge, room: Magazine, place: centre}
sides:
  - {id: marines, army: terminators, favours: [speed, firepower]}
  - id: stealers
    army: genestealers
    blips: {start: 1, per_turn: 1, ambush: 2, schedule: [{from_turn: 5, per_turn: 2}]}
victory:
  - {side: marines, when: work, features: charge, leave: 2}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must work the charge in each magazine to arm it, and get two of their number out
      by the exit.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Light and Retire, The Powder Room, Two Fuses, Stand Well Back, A Parting Gift,
         "The {{ adjective }} Fuse"]
story: ["{{ @objectives.demolition-why }} {{ @objectives.demolition-task }}"]
