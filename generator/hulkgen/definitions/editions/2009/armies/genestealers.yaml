# The box has no lettered blips and no Patriarch.
replace: true
name: Genestealers
side: Genestealers
summary: Purestrain Genestealers, arriving as blips, with one Broodlord.
rules: [flanked]

usual: {rank: creature, ap: 6, target: genestealer, front: 3d}
actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1}

models:
  genestealer: {title: Genestealer, side: 2d}
  broodlord:
    title: Broodlord
    target: broodlord
    front: 3d inferred
    side: 2d inferred
    adds_lowest: true
    in_place_of: 3 inferred
    rules: [broodlord]

blips:
  numbered: genestealer
  rules: [blips, solid-blips]
  miniatures: 22 inferred
  cups:
    standard: {1: 9 inferred, 2: 4 inferred, 3: 9 inferred}

armoury:
  rules:
    broodlord:
      title: Broodlord
      text: >-
        Once a mission, in place of a blip of 3†. Only two hits in one roll† kill it; see your
        rulebook for immunities. In close assault it adds its highest and lowest dice†.
