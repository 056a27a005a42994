name: Breakthrough
summary: Cross the whole board, and get half the force out at the far side.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  exits:
    - {side: marines, label: Exit, place: end, steps: [24, 36]}
sides:
  - {id: marines, army: terminators, favours: [speed]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 1, ambush: 2}}
victory:
  - {side: marines, when: leave, count: half}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must cross the board, and get half their number out by the exit.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Straight Through, Do Not Stop, The Gauntlet, Forced March, The Far Side,
         "The {{ adjective }} Mile"]
story: ["{{ @objectives.breakthrough-why }} {{ @objectives.breakthrough-task }}"]
