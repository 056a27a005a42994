name: Two Keys
summary: Work two consoles, far apart, in the same turn.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Key room, place: room, count: 2, steps: [14, 28], apart: 14}
  features:
    - {kind: console, room: Key room, place: centre}
sides:
  - {id: marines, army: terminators, favours: [numbers, speed]}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 1, ambush: 2}}
victory:
  - {side: marines, when: work, features: console, together: true}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must split up, and work the consoles in both key rooms in the same turn.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [On My Mark, Both Hands, A House Divided, The Second Key, Three Two One,
         "The {{ adjective }} Accord"]
story: ["{{ @objectives.two-keys-why }} {{ @objectives.two-keys-task }}"]
