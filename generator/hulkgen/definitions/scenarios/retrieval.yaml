name: Retrieval
summary: Fetch a relic from a vault, and carry it back to where you landed.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Vault, place: key-room, steps: [14, 24]}
  features:
    - {kind: relic, room: Vault, place: centre}
sides:
  - {id: marines, army: terminators, favours: [speed, firepower]}
  - id: stealers
    army: genestealers
    blips: {start: 1, per_turn: 1, ambush: 2, schedule: [{from_turn: 7, per_turn: 2}]}
victory:
  - {side: marines, when: carry, prize: relic, to: deployment}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must fetch the relic from the {{ objective }}, and carry it back to either of
      their corridors.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [There and Back, What Was Lost, The Long Carry, Grave Goods, Bring It Home,
         "The {{ adjective }} Reliquary"]
story: ["{{ @objectives.retrieval-why }} {{ @objectives.retrieval-task }}"]
