name: Burn the Nests
summary: Set two rooms on fire, with what fuel the flamers carry.
board:
  tile_set: wide
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Nest, place: room, count: 2, steps: [15, 32], apart: 10}
sides:
  - id: marines
    army: terminators
    only: true
    favours: [flame]
    limits: [{count: wargear, of: [flamer], least: 1}]
  - {id: stealers, army: genestealers, blips: {start: 0, per_turn: 1, ambush: 2}}
victory:
  - {side: marines, when: burn, zones: objective}
rules:
  - name: orders
    topic: objective
    text: >-
      The {{ us }} must fire a flamer into both nests. They lose if their last flamer is dead or dry
      before then.
  - name: deploy-fixed
  - name: enter
  - name: secure-entries
  - name: ambush
titles: [Save Two Shots, Kindling, The Nursery, A Little Fuel, Twice Burned,
         "The {{ adjective }} Pyre"]
story: ["{{ @objectives.burn-the-nests-why }} {{ @objectives.burn-the-nests-task }}"]
