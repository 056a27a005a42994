name: Blackout
summary: Wreck two of three generators, in different rooms.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Engine room, place: room, count: 3, steps: [16, 38], apart: 12}
  features:
    - {kind: generator, room: Engine room, place: corner}
  limits: {rooms: [3, 5]}
sides:
  - {id: marines, army: terminators, favours: [speed, assault]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 2, ambush: 2}}
victory:
  - {side: marines, when: destroy, features: generator, count: 2}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must destroy any two of the three generators. Attack one as you would a door;
      whole or wrecked, it blocks movement and sight.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Lights Out, Pull the Plug, Two of Three, The Cold Hearth, Dead Current,
         "The {{ adjective }} Engine"]
story: ["{{ @objectives.blackout-why }} {{ @objectives.blackout-task }}"]
