# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
like: genestealers
name: Mutants
side: Genestealers
summary: Genestealers, with the hive's experiments behind the lettered blips.
wargear: [bioweapons, extended]
rules: [tyranid-turn, flanked, surrounded]

models:
  mutant-warrior:
    title: Mutant Warrior
    target: tough
    front: "3d+3, 2 parries"
    side: "2d+2, 1 parry"
    rear: 2d+1
    wargear: [deathspitter, boneswords]
    rules: [hive-mind]
  mutant-genestealer:
    title: Mutant Genestealer
    front: "4d+2, 2 parries"
    side: "3d+1, 1 parry"
    rear: 3d
    wargear: [boneswords]
  genestealer-tyranid:
    title: Genestealer-Tyranid
    front: 2d
    side: 1d
    wargear: [deathspitter]
    rules: [hive-mind]
  tyranid-genestealer:
    title: Tyranid-Genestealer
    front: "3d+2, 2 parries"
    side: "2d+1, 1 parry"
    rear: 2d
    wargear: [boneswords]
    rules: [hive-mind]
  spitter-genestealer:
    title: Spitter Genestealer
    front: 1d
    wargear: [deathspitter]
  sword-genestealer:
    title: Sword Genestealer
    front: "2d+1, 1 parry"
    side: 2d
    wargear: [bonesword]
    rules: [sword-arm]

blips:
  cup: expanded
  broods:
    - {models: [sword-genestealer, genestealer]}
    - {models: [2 sword-genestealer]}
    - {models: [spitter-genestealer]}
    - {models: [spitter-genestealer, 2 genestealer]}
    - {models: [genestealer-tyranid]}
    - {models: [tyranid-genestealer]}
    - {models: [mutant-genestealer]}
    - {models: [mutant-warrior], once: true}

armoury:
  rules:
    sword-arm:
      title: Sword arm
      text: >-
        On the side where the miniature holds its Bonesword, it rolls 1D6+1 with a parry.
