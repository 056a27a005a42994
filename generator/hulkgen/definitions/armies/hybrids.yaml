# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
like: genestealers
name: Genestealer Hybrids
side: Genestealers
summary: Genestealers, with armed Hybrids behind the lettered blips.
wargear: [power-armour, firearms, extended]
rules: [hybrid-turn, hybrid-brood, flanked, surrounded]

actions: {overwatch: 2 house}

models:
  hybrid-lasgun:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [lasgun]}
  hybrid-laspistol:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [laspistol, power-axe]}
  hybrid-bolter:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [bolter]}
  hybrid-bolt-pistol:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [bolt-pistol, chain-sword]}
  hybrid-plasma-pistol:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [plasma-pistol, chain-sword]}
  hybrid-needler:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [bolter, needler]}
  hybrid-plasma-gun:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [plasma-gun]}
  hybrid-autocannon:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [hybrid-autocannon]}
  hybrid-heavy-bolter:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [heavy-bolter, hellfire-shell]}
  hybrid-missile-launcher:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [missile-launcher]}
  hybrid-las-cannon:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [las-cannon]}
  hybrid-heavy-plasma-gun:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [heavy-plasma-gun]}
  hybrid-conversion-beamer:
    {title: Hybrid, ap: 4 house, target: hybrid, front: 1d-2 house, side_command: 0 house,
     wargear: [conversion-beamer]}
  magus:
    title: Magus
    ap: 4 house
    target: hybrid
    front: 1d-2 house
    wargear: [laspistol]
    rules: [magus]
    side_command: 0 house
    cards: true

blips:
  cup: expanded
  broods:
    - {models: [2 hybrid-lasgun]}
    - {models: [hybrid-laspistol, genestealer]}
    - {models: [hybrid-bolter]}
    - {models: [hybrid-bolt-pistol]}
    - {models: [hybrid-plasma-pistol], weight: 5}
    - {models: [hybrid-needler], weight: 3, once: true}
    - {models: [hybrid-plasma-gun]}
    - {models: [hybrid-autocannon]}
    - {models: [hybrid-heavy-bolter]}
    - {models: [hybrid-missile-launcher], once: true}
    - {models: [hybrid-las-cannon], once: true}
    - {models: [hybrid-heavy-plasma-gun], weight: 5, once: true}
    - {models: [hybrid-conversion-beamer], weight: 5, once: true}
    - {models: [magus], weight: 30, once: true}
    - {models: [patriarch], once: true}
  letters:
    hold-tight:
      A: hybrid-autocannon
      B: hybrid-conversion-beamer
      C: hybrid-missile-launcher
      D: hybrid-bolter
      E: hybrid-lasgun
      F: hybrid-plasma-gun
      G: hybrid-heavy-bolter
      H: hybrid-las-cannon
      I: hybrid-bolt-pistol
      J: hybrid-heavy-plasma-gun

armoury:
  rules:
    hybrid-turn:
      title: Hybrid turn
      text: "In order: command points; new blips;"
      clauses: [cards, actions, vortices, flames, powers, markers]
    hybrid-brood:
      title: Hybrids
      text: >-
        Numbered blips are Genestealers, and each letter comes once†. While a Hybrid is on the
        board the side has D6† command points, for Hybrids alone. Hybrids pay AP as Genestealers
        do†, and 2 for overwatch.
    magus:
      title: Magus
      text: >-
        A psyker, with a hand of four† Psychic Attack Cards.
