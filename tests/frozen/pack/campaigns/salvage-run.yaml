# A campaign of your own. Keep this file in a folder, then start it with:
#   hulkgen campaign new ours.yaml --rules salvage-run --pack FOLDER
# The ledger copies these rules when it starts, so a later edit affects only new campaigns.
kind: campaign
id: salvage-run
name: Salvage Run
summary: Get in, wreck the tanks and get out again, against one small brood.
names: {marines: Marines, stealers: Genestealers}

# One force for the whole campaign. Leave `force` out to buy a fresh one for each mission.
force: {id: marines, army: terminators, points: 45}
max_bid: 60

# What runs down. `blips` is spent by `record --blips`; the others by a `transport` rule.
resources: {blips: 60, torpedoes: 3}

# The rules of every stage. The manual's campaigns page lists them all.
rules:
  - {rule: choose-squads}
  - {rule: rest}
  - {rule: regroup, up_to: 5}
  - {rule: blip-pool, per_turn: 2}

# What a result can leave behind. It can change `command`, `seconds` and `psi_percent`.
flags:
  - id: hunted
    name: Hunted
    text: The brood has their scent. The Marines have 1 fewer command point a turn.
    command: -1

stages:
  - id: landing
    name: The Landing
    scenario: establish-perimeter  # see `hulkgen list scenarios`
    rules:
      - {rule: transport, resource: torpedoes, carries: 5}
    # What follows a win for each side. With neither `then` nor `ends`, the next stage does.
    outcomes:
      marines: {text: The Marines are aboard.}
      stealers: {text: The landing failed., then: landing}

  - id: strike
    name: The Strike
    scenario: raid
    outcomes:
      marines: {text: The tanks are wrecked.}
      stealers: {text: The strike only woke the nest., flags: [hunted]}

  - id: getaway
    name: The Getaway
    scenario: escape
    outcomes:
      marines: {text: Enough of them came home., ends: marines}
      stealers: {text: The hulk kept them., ends: stealers}
