name: Regroup
summary: Scattered by the teleporter, the force must gather in one room.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2, apart: 24}
  objectives:
    - {label: Rally point, place: room, steps: [13, 28]}
sides:
  - id: marines
    army: terminators
    favours: [firepower]
    limits: [{count: squad, least: 2}]
  - {id: stealers, army: genestealers, blips: {start: 2, per_turn: 2, ambush: 2}}
victory:
  - {side: marines, when: gather, zones: objective, count: half}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} start apart. All who are alive must gather in the {{ objective }}, and they must
      be half the force or more.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Scattered, On Me, Roll Call, Bad Landing, The Rally, "The {{ adjective }} Muster"]
story: ["{{ @objectives.regroup-why }} {{ @objectives.regroup-task }}"]
