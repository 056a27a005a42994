# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Harlequins
side: Harlequins
summary: A Masque of Eldar dancers, few and quick, with the Solo and the Deathdance.
wargear: [extended]
rules: [harlequin-turn, solo-action, deathdance, flip-belts, defensive-stance, surrounded]
names: harlequins
points: 30 house
max_bid: 50 house
limits:
  - {count: model, of: [great-harlequin], most: 1}
  - {count: model, of: [solitaire], most: 1}

usual: {rank: trouper, ap: 6, target: nimble, front: 2d house}
actions: {forward: 1 house, back: 2 house, turn: 0 house, about: 1 house, door: 1 house, assault: 1 house, overwatch: 2 house}

models:
  great-harlequin:
    title: Great Harlequin
    rank: great-harlequin
    leader: true
    front: 2d+2 house
    wargear: [shuriken-pistol, harlequin-sword, domino-field]
  solitaire:
    title: Solitaire
    rank: solitaire
    front: 3d+2 house
    wargear: [shuriken-pistol, harlequin-sword]
    rules: [blistering-speed, death-step, soulless]
  shadowseer:
    {title: Shadowseer, rank: shadowseer, wargear: [shuriken-pistol, force-claw], cards: true}
  troupe-leader:
    title: Troupe Leader
    rank: troupe-leader
    leader: true
    front: 2d house
    wargear: [shuriken-pistol, harlequins-kiss]
  trouper: {title: Trouper, wargear: [shuriken-pistol, trouper-blade]}
  sword-trouper:
    {title: Trouper, wargear: [shuriken-pistol, harlequin-sword], miniature: trouper}
  kiss-trouper:
    {title: Trouper, wargear: [shuriken-pistol, harlequins-kiss], miniature: trouper}
  plasma-trouper:
    {title: Trouper, wargear: [harlequin-plasma-pistol, trouper-blade], miniature: trouper}
  death-jester: {title: Death Jester, rank: death-jester, front: 1d house, wargear: [shuriken-cannon]}
  missile-jester:
    title: Death Jester
    rank: death-jester
    front: 1d house
    wargear: [jester-missiles]
    miniature: death-jester

squads:
  great-harlequin:
    title: Great Harlequin
    cost: 7 house
    models: [great-harlequin]
    options: [dread-mask, phase-field, vortex-grenades]
    weight: 6
  solitaire:
    title: Solitaire
    cost: 6 house
    models: [solitaire]
    options: [dread-mask, phase-field]
    weight: 4
    suits: [speed, assault]
  shadowseer:
    {title: Shadowseer, cost: 5 house, models: [shadowseer], options: [dread-mask], weight: 6}
  troupe:
    title: Troupe
    cost: 8 house
    models: [troupe-leader, 2 trouper]
    options:
      [extra-trouper, power-sword, harlequins-kiss, plasma-pistol, tanglefoot-grenades,
       vortex-grenades]
    weight: 40
    suits: [assault, numbers]
  troupers:
    title: Pair of Troupers
    cost: 4 house
    models: [2 trouper]
    options: [extra-trouper, power-sword, plasma-pistol, vortex-grenades]
    weight: 6
    suits: [numbers]
  death-jester:
    title: Death Jester
    cost: 6 house
    models: [death-jester]
    options: [missile-launcher]
    suits: [firepower]

options:
  extra-trouper: {title: Another Trouper, cost: 2 house, adds: [trouper], most: 3 house, weight: 20}
  power-sword:
    title: A power sword for one Trouper
    cost: 1 house
    model: [trouper]
    becomes: sword-trouper
  harlequins-kiss:
    title: A Harlequin's Kiss for one Trouper
    cost: 1 house
    model: [trouper]
    becomes: kiss-trouper
  plasma-pistol:
    title: A plasma pistol for one Trouper
    cost: 1 house
    model: [trouper]
    becomes: plasma-trouper
  missile-launcher:
    title: A missile launcher in place of the cannon
    cost: 0 house
    model: [death-jester]
    becomes: missile-jester
  tanglefoot-grenades:
    title: Tanglefoot grenades for the whole troupe
    cost: 1 house
    gives: [tanglefoot-grenades]
    everyone: true
  vortex-grenades:
    title: A pair of vortex grenades for one model
    cost: 1 house
    gives: [vortex-grenades]
    most: 2 house
    weight: 6
  dread-mask:
    title: A Dread Mask
    cost: 1 house
    gives: [dread-mask]
  phase-field:
    title: A Phase Field
    cost: 1 house
    gives: [phase-field]

armoury:
  items:
    shuriken-pistol:
      name: Shuriken pistol
      shots:
        shot:
          ap: 1 house
          range: 12 house
          dice: 2 house
          score: 6 house
          against: {door: 6 house}
          sustained: 2 house
          traits: [move, overwatch]
    harlequin-plasma-pistol:
      name: Harlequin plasma pistol
      text: >-
        Once a turn.
      shots:
        shot:
          ap: 1 house
          range: 12 house
          dice: 1 house
          score: 4 house
          against: {hybrid: 2 house, terminator: 3 house, door: 5 house}
          traits: [move]
          effects: [once]
      text_is_data: true
    shuriken-cannon:
      name: Shuriken cannon
      shots:
        shot:
          ap: 1 house
          dice: 3 house
          score: 5 house
          against: {door: 5 house}
          sustained: 3 house
          traits: [move]
        overwatch:
          name: overwatch
          ap: 2
          range: 12
          dice: 2
          score: 5 house
          against: {door: 5 house}
          traits: [overwatch, jams]
          effects: [watch-only]
    jester-missiles:
      name: Jester's missile launcher
      shots:
        crack: {name: crack, ap: 2, dice: 1, score: 2, against: {door: auto}, traits: [move],
           effects: [wrecks]}
        plasma:
          name: plasma
          ap: 2
          dice: 1
          score: 4
          against: {terminator: 6, power-armour: 4, door: 5}
          traits: [move, section]
    tanglefoot-grenades:
      name: Tanglefoot grenades
      text: >-
        A hit does not kill: it knocks the model prone.
      shots:
        shot: {ap: 2 house, dice: 1 house, score: 3 house, traits: [thrown], effects: [trips]}
      text_is_data: true
    vortex-grenades:
      name: Vortex grenades
      load: 2
      text: >-
        They sweep every marker but psychic ones from the section, and are gone at once. They
        leave no bodies.
      shots:
        shot:
          ap: 2 house
          dice: 1 house
          score: 2 house
          against: {door: 2 house}
          traits: [thrown]
          effects: [vortex]
      text_is_data: true
    trouper-blade: {name: Chain sword}
    harlequin-sword: {name: Power sword, front: 1 parry}
    harlequins-kiss:
      name: Harlequin's Kiss
      front: +2
      text: >-
        After a kill roll a D6. On a 1 it sticks, ending any stance, until he spends 1 AP in his
        own turn.
    force-claw:
      name: Force claw
      text: >-
        It channels Psychic Attack Cards as any force weapon does.
    domino-field:
      name: Domino Field
      text: >-
        Shots at the wearer need 1† more. A model that attacks him takes −1 on each die.
    dread-mask: {name: Dread Mask, rules: [terror], text: Its wearer strikes Terror., text_is_data: true}
    phase-field:
      name: Phase Field
      text: >-
        Once a turn, teleport one square for each AP spent (at least 2), through anything, to an
        empty square.
  rules:
    harlequin-turn:
      title: Harlequin turn
      text: "No command points. In order: declare the Solo;"
      clauses: [actions, vortices, flames, powers, markers]
    solo-action:
      title: Solo
      text: >-
        One Harlequin, not last turn's, has 9 AP. He must spend at least 1 on an assault, and
        cannot end on overwatch or in a stance. If he makes no assault, next turn he has no AP and
        there is no Solo.
    deathdance:
      title: Deathdance
      text: >-
        3 AP. At +1, attack a neighbour for free; after each win step into its square and attack
        again, until a tie, his death or no foe is in reach.
    flip-belts:
      title: Leap
      text: >-
        For 2† AP, jump one square of obstacle or friend in any direction, to an empty square,
        keeping his facing. Overwatch still fires.
    defensive-stance:
      title: Defensive Stance
      text: >-
        With a power sword, Kiss or force claw, 2† AP give +1 in assault through the enemy's turn.
      names: [harlequin-sword, harlequins-kiss, force-claw]
    blistering-speed:
      title: Blistering Speed
      text: >-
        Two squares in any direction for 1 AP, with no shot. Overwatch cannot fire at him in the
        first.
    death-step:
      title: Death Step
      text: >-
        On winning an assault in his own turn he may step into the loser's square for free. It
        draws overwatch.
    soulless:
      title: Soulless
      text: >-
        He takes no Solo, and ignores Terror, Smite, Control and Brain Bursta.
