name: Hold Out
summary: Keep half the force alive until the teleporter is ready.
board:
  tile_set: wide
  cards: 5
  deployment:
    - {side: marines, label: Room, place: room, count: 2, apart: [6, 22]}
  entries:
    - {side: stealers, steps: 8}
sides:
  - {id: marines, army: terminators, favours: [firepower]}
  - {id: stealers, army: genestealers, blips: {start: 2, per_turn: 2, ambush: 3}}
victory:
  - {side: marines, when: last, turns: 8, count: half}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must keep half their number alive to the end of turn 8.
  - name: deploy-marked
  - name: enter
  - name: no-securing
  - name: ambush
titles: [Eight Minutes, Stand By, The Waiting Room, Until Relieved, Count Slowly,
         "The {{ adjective }} Hour"]
story: ["{{ @objectives.hold-out-why }} {{ @objectives.hold-out-task }}"]
