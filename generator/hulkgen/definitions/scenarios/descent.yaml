name: The Descent
summary: Climb down to another deck, and put one Marine in its shrine.
board:
  tile_set: wide
  cards: 8
  deployment:
    - {side: marines, place: corridor, count: 2}
  decks: 2
  objectives:
    - {label: Shrine, place: key-room, steps: [24, 36]}
sides:
  - {id: marines, army: terminators, favours: [speed]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 2, ambush: 2}}
victory:
  - {side: marines, when: reach, zones: objective}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must get any one of their number into the {{ objective }}.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Down, The Ladder, Lower Depths, One Will Do, Rung by Rung, "The {{ adjective }} Stair"]
story: ["{{ @objectives.descent-why }} {{ @objectives.descent-task }}"]
