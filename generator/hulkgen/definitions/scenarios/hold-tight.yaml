name: Hold Tight
summary: "Expunge, part 4: outlast armed Hybrids for fifteen turns."
named: true
aboard_hulk: false
draws: true
board: hold-tight
sides:
  - id: marines
    army: power-armour
    points: 15
    only: true
    favours: [firepower]
    leaders: [Forst]
    rules: [crack-terminus]
    limits: [{count: rank, of: [sergeant], least: 1, most: 1}]
  - id: stealers
    army: hybrids
    only: true
    blips:
      start: 3
      per_turn: 3
      schedule: [{from_turn: 11, per_turn: 0}]
      total: 33
      cup: expanded
      letters: hold-tight
deployment:
  marines: {split: true}
story:
  - >-
    Brayden's last report was that the enemy had started shooting back. Hybrids are making for the surface
    by passages that are on no plan, and Sergeant Forst's men, scattered on a routine search, are in their
    way. The Terminators are coming. His only order is to be there when they do.
victory:
  - {side: marines, when: last, turns: 15}
  - {side: marines, when: last, turns: 12, draw: true}
rules:
  - name: survive
    topic: objective
    text: At least one Marine must stay alive until the Terminators arrive.
  - name: deploy-scattered
    topic: deployment
    title: Marines
    with: {models: 3}
    text: >-
      The Marine player puts any {{ models }} Marines in one of rooms {{ sides.marines.zones|listed("or") }}.
      {{ "The same is then done" if solo else "His opponent does the same" }} with {{ models }} more, in an
      empty one. The Marine player puts the rest in the last, and moves first.
  - name: enter
  - name: no-ambush
  - name: turn-limit
    track:
      label: Turns completed
      boxes: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", 12 draw, "13", "14", 15 win]
