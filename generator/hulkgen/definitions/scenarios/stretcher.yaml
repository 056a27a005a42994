name: Stretcher Party
summary: Carry a wounded brother across the board. He slows whoever bears him.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Sick bay, place: room, steps: [6, 16]}
  exits:
    - {side: marines, label: Exit, place: end, steps: [22, 32]}
  features:
    - {kind: casualty, room: Sick bay, place: centre}
sides:
  - {id: marines, army: terminators, favours: [firepower]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 1, ambush: 2}}
victory:
  - {side: marines, when: carry, prize: casualty, slows: 1}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must lift the casualty in the {{ objective }}, and one of them must leave by the
      exit with him.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [No Brother Left, Dead Weight, Still Breathing, The Slow Road, Bear Him Up,
         "The {{ adjective }} Burden"]
story: ["{{ @objectives.stretcher-why }} {{ @objectives.stretcher-task }}"]
