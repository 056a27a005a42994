# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Genestealers
side: Genestealers
summary: Purestrain Genestealers, arriving as blips.
rules: [flanked]

usual: {rank: creature, ap: 6, target: genestealer, front: 3d}
actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1}

models:
  genestealer: {title: Genestealer, side: 2d}
  patriarch:
    title: Patriarch
    ap: 6 house
    target: tough
    front: 4d+1 house
    side: 3d house
    rules: [patriarch]
    side_command: 2
    cards: true

blips:
  numbered: genestealer
  rules: [blips]
  cups:
    standard: {1: 8 house, 2: 4 house, 3: 9 house}
    numbered: {1: 8 house, 2: 4 house, 3: 9 house, 4: 3 house, 5: 2 house, 6: 1 house}
    expanded:
      {1: 8 house, 2: 4 house, 3: 9 house, 4: 3 house, 5: 2 house, 6: 1 house,
       A: 1 house, B: 1 house, C: 1 house, D: 1 house, E: 1 house,
       F: 1 house, G: 1 house, H: 1 house, I: 1 house, J: 1 house}
  broods:
    - {models: [genestealer]}
    - {models: [2 genestealer]}
    - {models: [3 genestealer]}
    - {models: [4 genestealer], weight: 5}
    - {models: [patriarch], once: true}

armoury:
  rules:
    patriarch:
      title: Patriarch
      text: >-
        A psyker with a hand of six Psychic Attack Cards. While he is on the board his side has
        D6+2 command points.
