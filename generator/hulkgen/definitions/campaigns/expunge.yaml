name: Expunge campaign
summary: Four power armour missions, each with a fresh force, and then the Terminators go in.
story: >-
  Something has emptied an outpost, and a passing detachment in power armour is sent to learn what.
  Squad after squad must buy ground for the next, until the Terminators can be brought to bear.
names: {marines: Marines, stealers: Genestealers}

flags:
  - id: one-marine-short
    name: One Marine short
    text: The Marines buy their force as usual, then remove one Marine of their choice.
    lasts: mission
    drop: 1
  - id: hybrids-mauled
    name: The Hybrids are mauled
    text: The Genestealers lose two lettered blips, drawn at random from A to I.
    lasts: mission
    letters: 2
    letters_from: [A, B, C, D, E, F, G, H, I]
  - id: costly-stand
    name: A costly stand
    text: >-
      The Genestealers lose one lettered blip, drawn at random from A to I, and the Marines have 3
      points less to spend.
    lasts: mission
    points: -3
    letters: 1
    letters_from: [A, B, C, D, E, F, G, H, I]
  - id: terminators-ambushed
    name: The Terminators are ambushed
    text: The Marines have 5 points less to spend.
    lasts: mission
    points: -5

stages:
  - id: rapid-penetration
    name: Rapid Penetration
    muster: 12 points of power armour with one Sergeant
    outcomes:
      marines: {text: Lenja's squad cut its way through to the next sector.}
      draw:
        text: Too few of Lenja's squad got through to be of much help to Julinon.
        flags: [one-marine-short]
      stealers:
        text: Lenja never arrived, and Julinon was overrun. The outpost is left to the bombers.
        ends: stealers

  - id: perimeter-closure
    name: Perimeter Closure
    muster: 13 points of power armour with one Sergeant
    outcomes:
      marines: {text: Julinon sealed the ground floor behind him.}
      draw:
        text: One way in stayed open, and somebody had to stay and watch it.
        flags: [one-marine-short]
      stealers:
        text: The ground floor could not be closed, and the Captain called his squads back.
        ends: stealers

  - id: prolonged-stalking
    name: Prolonged Stalking
    muster: 24 points of power armour with two Sergeants
    outcomes:
      marines: {text: 'When the lower level fell quiet, it was a Marine who still stood.'}
      stealers:
        text: Nobody came back up from the lower level, and the outpost was given up.
        no_survivors: true
        ends: stealers

  - id: hold-tight
    name: Hold Tight
    muster: 15 points of power armour with one Sergeant
    outcomes:
      marines:
        text: Forst was still firing when the Terminators reached him.
        flags: [hybrids-mauled]
      draw:
        text: Forst's squad fell with help almost in sight.
        no_survivors: true
        flags: [costly-stand]
      stealers:
        text: Forst's squad was swept away, and the Hybrids had time to lay their trap.
        no_survivors: true
        flags: [terminators-ambushed]

  - id: search-and-destroy
    name: Search and Destroy
    muster: 30 points of Terminators (a house rule), less any penalty
    briefing: >-
      Squad after squad has paid for this ground, and the Terminators have come to collect. What is left
      of the brood is armed, cornered and waiting on the lowest level. Captain Nashemrarod wants the
      outpost back whole, with nothing alive in it.
    story: The Terminators went down to the lowest level, to end it.
    rules:
      - rule: remark
        title: The fifth mission†
        text: The rulebook sets this mission's penalties but leaves it out, so the rest of it is ours.
    sides:
      - {id: marines, army: terminators, points: 30, only: true}
      - id: stealers
        army: hybrids
        blips: {rolled: true, ambush: 4, cup: expanded, letters: hold-tight}
    outcomes:
      marines: {text: The Terminators finished what the squads began., ends: marines}
      stealers:
        text: Even the Terminators were not enough. The outpost is lost.
        no_survivors: true
        ends: stealers
