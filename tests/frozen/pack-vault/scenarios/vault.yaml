name: The Vault
summary: Reach the vault, or at least hold out.
board:
  cards: 7
  deployment:
    - {side: marines, place: corridor, count: 2}
  objectives:
    - {label: Vault, place: room, steps: [14, 35]}
  measures:
    - measure: in-reach
      text: Two entries lie within 15 steps of the vault
      start: {zones: objective}
      goal: {entries: stealers}
      within: 15
      least: 2
sides:
  - {id: marines, army: terminators, points: 20}
  - {id: stealers, army: genestealers, blips: {start: 1, per_turn: 1}}
rules:
  - {name: reach-vault, topic: objective, text: 'Reach the vault, past {{ 2|counted("entry") }}.'}
  - name: deploy-corridors
  - name: enter
victory:
  - {side: marines, when: reach, zones: objective}
  - {side: stealers, when: kill, count: 6}
  - {side: marines, when: last, turns: 12, draw: true}
story: ["{{ @vault.orders }}"]
