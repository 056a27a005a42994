# A figure is published unless `inferred` or `house` follows it.
name: Genestealers
side: Genestealers
summary: Purestrain Genestealers, arriving as blips.
rules: [flanked]

usual: {rank: creature, ap: 6, target: genestealer, front: 3d}
actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1}

models:
  genestealer: {title: Genestealer, side: 2d}

blips:
  numbered: genestealer
  rules: [blips]
  strengths: # one for each face of the D6
    - {per_turn: 2, total: 20}
    - {per_turn: 2, total: 20}
    - {per_turn: 2, total: 25}
    - {per_turn: 2, total: 25}
    - {per_turn: 3, total: 30}
    - {per_turn: 3, total: 30}
  cups:
    standard: {1: 8 house, 2: 4 house, 3: 9 house}
    numbered: {1: 8 house, 2: 4 house, 3: 9 house, 4: 3 house, 5: 2 house, 6: 1 house}
    expanded:
      {1: 8 house, 2: 4 house, 3: 9 house, 4: 3 house, 5: 2 house, 6: 1 house,
       A: 1 house, B: 1 house, C: 1 house, D: 1 house, E: 1 house,
       F: 1 house, G: 1 house, H: 1 house, I: 1 house, J: 1 house}
  broods:
    lone: {models: [genestealer]}
    pair: {models: [2 genestealer]}
    three: {models: [3 genestealer]}
    four: {models: [4 genestealer], weight: 5}
