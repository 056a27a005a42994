format: 1
version: "0.4.0"
edition: "2009"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen, twists: frozen}
options: {edition: "2009", twists: 2, tile_set: wide, games: 0}
scenario: the-hunt
story:
  title: Sepulchre at Carrow Prime
  hulk: Crooked Epitaph
  scenario: The Hunt
  text: 'Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The dreams that trouble Carrow Prime all come from one mind, and it is on this deck. The Marines must corner it in the lower ballast holds, while its children come to die for it. Octavian will want a rearguard: something is gnawing its way toward the ground behind them. The glow-globes of this deck are going out one by one, and the dark drinks a suit lamp within four or five paces.'
rules:
- name: force
  params: {side: marines, points: 24, spent: 22, models: 10, squads: [A, B], timer_seconds: 180, timer: leaders, reserves: []}
  topic: forces
  text: "10 models in squads Octavian and Caleb, bought for 22 of 24 points. Their turn lasts 3:00."
  title: Marines
- name: reinforcements
  params: {side: stealers, start: 1, per_turn: 1, total: null, schedule: [[7, 2]], rolled_each_turn: false}
  topic: forces
  text: "1 blip at the start, then 1 a turn. From turn 7 they get 2 a turn."
  title: Genestealers
- name: orders
  params: {}
  topic: objective
  text: The Marines must kill the leader, which starts in the lair and has every reason to keep away.
- name: deploy-fixed
  params:
    side: marines
    zones:
    - {id: "1", end: K, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: L, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: 'Set up first and move first. Each squad fills one corridor from its far end: squad Octavian in corridor 1, squad Caleb in corridor 2.'
  title: Marines
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I, J], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to J.
  title: Genestealers
- name: leader
  params: {ap: 3, dice: 5}
  topic: special
  text: It starts on its mark, has only 3 AP, and rolls 5 dice in close assault.
  title: The leader
- name: secure-entries
  params: {}
  topic: special
  text: The Marines can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: ambush
  params: {counted: false, side: stealers, most: 2}
  topic: special
  text: The Genestealers may use up to 2 ambush blips, on top of their total.
  title: Ambushes
- name: victory
  params: {}
  topic: victory
  text: The Marines win as soon as the leader is dead. The Genestealers win if they prevent it.
- name: twist
  params: {id: from-behind}
  topic: twist
  text: At the start of turn 4, 3 extra blips appear on or next to the Hatch.
  title: From Behind
- name: twist
  params: {id: failing-lights}
  topic: twist
  text: From turn 2 on, nobody can see or shoot further than 4 squares.
  title: Failing Lights
- name: securing-entries
  params: {}
  topic: reference
  text: 'An entry is secured, at no AP cost, when one of the Marines steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
  title: Securing entries
- name: ambush-blips
  params: {one_in: 3}
  topic: reference
  text: One a turn may be taken in place of a reinforcement, with two in play at most. At the end of the turn, put it on an empty square out of sight and 6 or more squares from every enemy. It moves as a blip, may walk into sight, and is turned over only when seen or next to an enemy. A real one (1 in 3†) becomes a Genestealer with the AP it has left. A false alarm is removed, but overwatch still fires at it and can jam.
  title: Ambush blips
board:
  tiles:
  - {id: "4", x: 5, y: 0, deck: 0, width: 12, height: 12, turns: 0, name: Chart room}
  - {id: "25", x: 17, y: 0, deck: 0, width: 6, height: 3, turns: 2, name: Points}
  - {id: "48", x: 17, y: 3, deck: 0, width: 6, height: 11, turns: 3, name: Pressure ring}
  - {id: "33", x: 0, y: 4, deck: 0, width: 5, height: 9, turns: 1, name: Officers' suite}
  - {id: "7", x: 5, y: 12, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
  - {id: "17", x: 5, y: 15, deck: 0, width: 9, height: 6, turns: 2, name: Figure of eight}
  - {id: "51", x: 17, y: 14, deck: 0, width: 6, height: 9, turns: 3, name: Signal room}
  sections:
  - {id: 1, kind: room-2, squares: [[5, 0, 0], [6, 0, 0], [7, 0, 0], [5, 1, 0], [6, 1, 0], [7, 1, 0], [8, 1, 0], [5, 2, 0], [6, 2, 0], [7, 2, 0], [6, 3, 0]]}
  - {id: 2, kind: cross, squares: [[18, 0, 0], [17, 1, 0], [18, 1, 0], [19, 1, 0], [18, 2, 0]]}
  - {id: 3, kind: cross, squares: [[21, 0, 0], [20, 1, 0], [21, 1, 0], [22, 1, 0], [21, 2, 0]]}
  - {id: 4, kind: straight-4, squares: [[9, 1, 0], [10, 1, 0], [11, 1, 0], [12, 1, 0]]}
  - {id: 5, kind: straight-4, squares: [[13, 1, 0], [14, 1, 0], [15, 1, 0], [16, 1, 0]]}
  - {id: 6, kind: tee, squares: [[18, 3, 0], [18, 4, 0], [19, 4, 0], [18, 5, 0]]}
  - {id: 7, kind: tee, squares: [[21, 3, 0], [20, 4, 0], [21, 4, 0], [21, 5, 0]]}
  - {id: 8, kind: room-2, squares: [[1, 4, 0], [2, 4, 0], [3, 4, 0], [0, 5, 0], [1, 5, 0], [2, 5, 0], [3, 5, 0], [1, 6, 0], [2, 6, 0], [3, 6, 0], [2, 7, 0]]}
  - {id: 9, kind: straight-5, squares: [[6, 4, 0], [6, 5, 0], [6, 6, 0], [6, 7, 0], [6, 8, 0]]}
  - {id: 10, kind: straight-5, squares: [[-5, 5, 0], [-4, 5, 0], [-3, 5, 0], [-2, 5, 0], [-1, 5, 0]]}
  - {id: 11, kind: room-2-through, squares: [[18, 6, 0], [17, 7, 0], [18, 7, 0], [19, 7, 0], [17, 8, 0], [18, 8, 0], [19, 8, 0], [17, 9, 0], [18, 9, 0], [19, 9, 0], [18, 10, 0]]}
  - {id: 12, kind: straight-5, squares: [[21, 6, 0], [21, 7, 0], [21, 8, 0], [21, 9, 0], [21, 10, 0]]}
  - {id: 13, kind: room-3, squares: [[2, 8, 0], [1, 9, 0], [2, 9, 0], [3, 9, 0], [1, 10, 0], [2, 10, 0], [3, 10, 0], [4, 10, 0], [1, 11, 0], [2, 11, 0], [3, 11, 0], [2, 12, 0]]}
  - {id: 14, kind: tee, squares: [[6, 9, 0], [5, 10, 0], [6, 10, 0], [6, 11, 0]]}
  - {id: 15, kind: tee, squares: [[18, 11, 0], [18, 12, 0], [19, 12, 0], [18, 13, 0]]}
  - {id: 16, kind: tee, squares: [[21, 11, 0], [20, 12, 0], [21, 12, 0], [22, 12, 0]]}
  - {id: 17, kind: cross, squares: [[6, 12, 0], [5, 13, 0], [6, 13, 0], [7, 13, 0], [6, 14, 0]]}
  - {id: 18, kind: straight-3, squares: [[8, 13, 0], [9, 13, 0], [10, 13, 0]]}
  - {id: 19, kind: corner, squares: [[11, 13, 0], [12, 13, 0], [12, 14, 0]]}
  - {id: 20, kind: straight-2, squares: [[18, 14, 0], [18, 15, 0]]}
  - {id: 21, kind: cross, squares: [[6, 15, 0], [5, 16, 0], [6, 16, 0], [7, 16, 0], [6, 17, 0]]}
  - {id: 22, kind: tee, squares: [[12, 15, 0], [11, 16, 0], [12, 16, 0], [12, 17, 0]]}
  - {id: 23, kind: tee, squares: [[8, 16, 0], [9, 16, 0], [10, 16, 0], [9, 17, 0]]}
  - {id: 24, kind: room-3, squares: [[18, 16, 0], [17, 17, 0], [18, 17, 0], [19, 17, 0], [17, 18, 0], [18, 18, 0], [19, 18, 0], [20, 18, 0], [17, 19, 0], [18, 19, 0], [19, 19, 0], [18, 20, 0]]}
  - {id: 25, kind: corner, squares: [[6, 18, 0], [6, 19, 0], [7, 19, 0]]}
  - {id: 26, kind: cross, squares: [[9, 18, 0], [8, 19, 0], [9, 19, 0], [10, 19, 0], [9, 20, 0]]}
  - {id: 27, kind: tee, squares: [[12, 18, 0], [11, 19, 0], [12, 19, 0], [13, 19, 0]]}
  - {id: 28, kind: straight-2, squares: [[21, 18, 0], [22, 18, 0]]}
  - {id: 29, kind: straight-5, squares: [[23, 18, 0], [24, 18, 0], [25, 18, 0], [26, 18, 0], [27, 18, 0]]}
  - {id: 30, kind: straight-2, squares: [[18, 21, 0], [18, 22, 0]]}
  doors:
  - {kind: door, square: [0, 5, 0]}
  - {kind: door, square: [2, 8, 0]}
  - {kind: door, square: [4, 10, 0]}
  - {kind: door, square: [6, 3, 0]}
  - {kind: door, square: [7, 19, 0]}
  - {kind: door, square: [8, 1, 0]}
  - {kind: door, square: [18, 6, 0]}
  - {kind: door, square: [18, 10, 0]}
  - {kind: door, square: [18, 16, 0]}
  - {kind: door, square: [18, 20, 0]}
  - {kind: door, square: [20, 18, 0]}
  - {kind: door, square: [21, 2, 0]}
  entries:
  - {id: A, side: stealers, square: [18, 22, 0], facing: south, secured: false}
  - {id: B, side: stealers, square: [2, 12, 0], facing: south, secured: false}
  - {id: C, side: stealers, square: [22, 12, 0], facing: east, secured: false}
  - {id: D, side: stealers, square: [5, 13, 0], facing: west, secured: false}
  - {id: E, side: stealers, square: [5, 16, 0], facing: west, secured: false}
  - {id: F, side: stealers, square: [18, 0, 0], facing: north, secured: false}
  - {id: G, side: stealers, square: [9, 20, 0], facing: south, secured: false}
  - {id: H, side: stealers, square: [21, 0, 0], facing: north, secured: false}
  - {id: I, side: stealers, square: [22, 1, 0], facing: east, secured: false}
  - {id: J, side: stealers, square: [13, 19, 0], facing: east, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[-5, 5, 0], [-4, 5, 0], [-3, 5, 0], [-2, 5, 0], [-1, 5, 0]], end: K, facing: west, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[27, 18, 0], [26, 18, 0], [25, 18, 0], [24, 18, 0], [23, 18, 0]], end: L, facing: east, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[5, 0, 0], [5, 1, 0], [5, 2, 0], [6, 0, 0], [6, 1, 0], [6, 2, 0], [7, 0, 0], [7, 1, 0], [7, 2, 0]], label: Lair}
  features:
  - {kind: leader, square: [6, 1, 0]}
  - {kind: twist-vent, square: [2, 9, 0], label: Hatch}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: terminators
  name: Marines
  army_name: Terminators
  points: 24
  spent: 22
  timer_seconds: 180
  timer: {rule: leaders, base: 180, per_leader: 0, house: true}
  command: 0
  squads:
  - id: A
    type: standard
    cost: 11
    options: [assault-cannon]
    models:
    - id: A1
      name: Octavian
      rank: sergeant
      wargear: [storm-bolter, power-sword]
      profile: sword-sergeant
      title: Sergeant
      gear: Storm bolter, power sword
      leader: true
      odds: {win: "3732/7776", lose: "2844/7776", shot: "11/36", guard_win: "30933/46656", guard_lose: "9276/46656"}
      miniature: sergeant
    - id: A2
      name: Rufus
      rank: marine
      wargear: [assault-cannon, power-glove]
      profile: assault-cannon
      title: Terminator
      gear: Assault cannon, power glove
      supplies:
      - {wargear: assault-cannon, label: Assault cannon, load: 10, reloads: 1}
      odds: {win: "225/1296", lose: "855/1296", shot: "19/27", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: assault-cannon
    - id: A3
      name: Garrick
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: storm-bolter
    - id: A4
      name: Bastian
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: storm-bolter
    - id: A5
      name: Micah
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: storm-bolter
    name: Octavian
    title: Standard squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: close-assault
    cost: 11
    options: [flamer]
    models:
    - id: B1
      name: Caleb
      rank: sergeant
      wargear: [thunder-hammer, storm-shield]
      profile: hammer-sergeant
      title: Sergeant
      gear: Thunder hammer, storm shield
      leader: true
      odds: {win: "6186/7776", lose: "801/7776", guard_win: "43149/46656", guard_lose: "1836/46656"}
      miniature: hammer-sergeant
    - id: B2
      name: Leander
      rank: marine
      wargear: [storm-bolter, chain-fist]
      profile: chain-fist
      title: Terminator
      gear: Storm bolter, chain fist
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: chain-fist
    - id: B3
      name: Eadric
      rank: marine
      wargear: [lightning-claws]
      profile: lightning-claws
      title: Terminator
      gear: Lightning claws
      odds: {win: "4109/7776", lose: "2172/7776", house_assault: true, guard_win: "30219/46656", guard_lose: "7786/46656"}
      miniature: lightning-claws
    - id: B4
      name: Valerian
      rank: marine
      wargear: [flamer, power-glove]
      profile: flamer
      title: Terminator
      gear: Heavy flamer, power glove
      supplies:
      - {wargear: flamer, label: Heavy flamer, load: 6}
      odds: {win: "225/1296", lose: "855/1296", shot: "5/6", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: flamer
    - id: B5
      name: Obed
      rank: marine
      wargear: [storm-bolter, power-glove]
      profile: storm-bolter
      title: Terminator
      gear: Storm bolter, power glove
      odds: {win: "225/1296", lose: "855/1296", shot: "11/36", guard_win: "2048/7776", guard_lose: "3712/7776"}
      miniature: storm-bolter
    name: Caleb
    title: Close assault squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
- id: stealers
  army: genestealers
  name: Genestealers
  army_name: Genestealers
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 1
    per_turn: 1
    total: null
    ambush: 2
    schedule:
    - {from_turn: 7, per_turn: 2}
    cup: {"1": 9, "2": 4, "3": 9}
    house_cup: true
    contents:
      "1":
      - {genestealer: 1}
      "2":
      - {genestealer: 2}
      "3":
      - {genestealer: 3}
  notes:
  - id: lord
    title: Broodlord
    text: Once in the mission, a blip of 3 may turn into the Broodlord alone†. In solo play the first does.
  profiles: [genestealer, broodlord]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Sergeant, power sword', "4", "1D6+1, parry", "1D6+1", Terminator, Second draw], ['Sergeant, thunder hammer, storm shield', "4", "1D6+3, parry", "1D6+1", Terminator, Second draw], [Terminator, "4", "1D6", "1D6", Terminator, ""], ['Terminator, lightning claws', "4", "2D6+1†", "1D6†", Terminator, ""], [Genestealer, "6", "3D6", "2D6", Stealer, ""], [Broodlord, "6", "3D6†", "2D6†", Broodlord, Broodlord]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch, Guard], rows: [[Terminators, "1", "2", "1", "2†", "1", "1", "2", "2†"], [Genestealers, "1", "2", "0", "1", "1", "1", "–", "–"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Stealer, Terminator, Door, Broodlord, Shots, Use], rows: [[Storm bolter, "1", any, "2", "6", "6†", "6", "6 ×2†", "", 'move, overwatch, jams, sustained +1†'], [Heavy flamer, "2", "12", "1", "2+", "3+", no†, no†, "6", section], ['Assault cannon: burst', "1", any, "3", "5+", "5+†", "5+", "5+ ×2†", "10", 'move, overwatch, sustained +1†'], ['Assault cannon: full auto', "2", any, "3", "3+†", "3+†", "3+†", "3+† ×2†", "10", all in arc]]}
  notes:
  - id: turn
    title: A turn
    text: Each side in order draws any command points, takes any new blips, and acts. Finish with one piece before starting the next.
  - id: timer
    title: Out of time
    text: After 3:00†, finish the action in hand†. Other AP are lost, but command points are kept.
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Section: roll for everything in it, blips too.'
  - id: overwatch
    title: Overwatch
    text: Fire free after each enemy action within 12 squares in the fire arc, until he acts or is assaulted, or the turn ends†. A double jams a storm bolter until his next turn†; for 1 AP he clears it and watches again†.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: parry
    title: Parry
    text: Facing the foe, once both have rolled, he may make it roll one die again. The new roll stands, even if it is higher.
  - id: command-points
    title: Command points
    text: Draw 1–6 in secret each turn, as extra AP. When any Marine sees an enemy act, any one may answer with one action†; overwatch then fires for the others.
  - id: guard
    title: Guard
    text: In place of overwatch†. Until he acts or the turn ends, he may roll a die of his again in each close assault, after any parry.
  - id: flanked
    title: Flanking a Genestealer
    text: Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free. Overwatch may fire at a Genestealer in a close assault, if it is in sight and in arc.
  - id: blips
    title: Blips
    text: "6 AP, at 1 a square. They block sight†. Three wait at an entry at most, with any number of models†, and new ones wait a turn if an enemy is within 6 squares."
  - id: turning-blips
    title: Turning a blip over
    text: Its player may, before it moves. If it is seen, the enemy places the models. One takes its square and the rest stand next to it, or are lost. They can act only if the blip has not.
  - id: second-draw
    title: Second draw
    text: While a Sergeant lives, command points may be drawn again†. That draw stands.
  - id: sustained-overwatch
    title: Sustained fire
    text: After a miss, +1† at the same target while he stands still, on overwatch too†. It does not build up.
  - id: fire
    title: Flames
    text: Fire while halted. The flames block sight and movement until the end of the enemy's turn. A survivor may move, but is rolled for on each burning square that it enters†.
  - id: reloading
    title: Reloading
    text: "4 AP as one action, which command points may pay for in either turn. Shots left in the old load are lost."
  - id: hot-reload
    title: A reloaded cannon
    text: Only now† does a triple blow it up, killing him, and a neighbour on 4+ (a Marine on 5+).
  - id: broodlord
    title: Broodlord
    text: Once a mission, in place of a blip of 3†. Only two hits in one roll† kill it; see your rulebook for immunities. In close assault it adds its highest and lowest dice†.
  - id: assault-cannon
    title: Assault cannon
    text: Full auto, if your rulebook has it, spends 5 shots on everything in sight, friends and doors too, and on whatever each kill uncovers.
  - id: chain-fist
    title: Chain fist
    text: Cuts away a door straight ahead for 1 AP, or a bulkhead for 2, with no roll.
  - id: thunder-hammer
    title: Thunder hammer
    text: If your rulebook allows, he can overload it for 1 AP, or free as he is attacked from in sight. All in his section are removed, himself too.
  - {id: storm-shield, title: Storm shield, text: It parries to the left as well as to the front.}
victory:
- {when: slay, features: leader, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
twists:
- id: from-behind
  name: From Behind
  when: {turn: 4}
  do:
  - spawn: {blips: 3}
  mark: {kind: vent, label: Hatch, place: route, along: 25}
- id: failing-lights
  name: Failing Lights
  when: {turn: 2}
  do:
  - sight: {squares: 4}
terrain:
  leader: {is_model: true, is_goal: true}
  twist-vent: {}
troops:
  marines:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2, guard: 2, reloading: 4}
    profiles:
    - kind: sword-sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 1, parries: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      wargear: [storm-bolter, power-sword]
      rules: [second-draw]
    - kind: assault-cannon
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [assault-cannon, power-glove]
    - kind: storm-bolter
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, power-glove]
    - kind: hammer-sergeant
      title: Sergeant
      ap: 4
      target: terminator
      front: {dice: 1, bonus: 3, parries: 1}
      side: {dice: 1, bonus: 1}
      rear: {dice: 1, bonus: 1}
      left: {dice: 1, bonus: 1, parries: 1}
      wargear: [thunder-hammer, storm-shield]
      rules: [second-draw]
    - kind: chain-fist
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [storm-bolter, chain-fist]
    - kind: lightning-claws
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 2, bonus: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [lightning-claws]
    - kind: flamer
      title: Terminator
      ap: 4
      target: terminator
      front: {dice: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [flamer, power-glove]
    weapons:
      storm-bolter:
        name: Storm bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {genestealer: 6, terminator: 6, door: 6, broodlord: 6}
            sustained: 1
            traits: [move, overwatch, jams]
            bullets: true
            hits: {broodlord: 2}
        rules: [sustained-overwatch]
      power-sword: {name: Power sword}
      assault-cannon:
        name: Assault cannon
        modes:
          burst:
            ap: 1
            dice: 3
            scores: {genestealer: 5, terminator: 5, door: 5, broodlord: 5}
            sustained: 1
            traits: [move, overwatch]
            bullets: true
            hits: {broodlord: 2}
          full-auto:
            ap: 2
            dice: 3
            scores: {genestealer: 3, terminator: 3, door: 3, broodlord: 3}
            rounds: 5
            traits: [arc]
            effects: [wrecks]
            bullets: true
            hits: {broodlord: 2}
        explosion:
          ap: 0
          dice: 1
          scores: {genestealer: 4, terminator: 5, door: 4}
          hits: {broodlord: 2}
        rules: [sustained-overwatch, reloading, hot-reload]
        load: 10
      power-glove: {name: Power glove}
      thunder-hammer:
        name: Thunder hammer
        overload:
          ap: 1
          dice: 1
          scores: {genestealer: 0, terminator: 0, door: 0, broodlord: 0}
          hits: {broodlord: 2}
      storm-shield: {name: Storm shield}
      chain-fist:
        name: Chain fist
        cuts: {door: 1, bulkhead: 2}
      lightning-claws: {name: Lightning claws}
      flamer:
        name: Heavy flamer
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {genestealer: 2, terminator: 3}
            range: 12
            traits: [section]
            effects: [wrecks]
            leaves: flames
            hits: {broodlord: 2}
        rules: [fire, burning-squares, reloading]
        load: 6
    rules: [command-points, answer-first, brief-overwatch, guard]
  stealers:
    actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, blips: 6}
    profiles:
    - kind: genestealer
      title: Genestealer
      ap: 6
      target: genestealer
      front: {dice: 3}
      side: {dice: 2}
      rear: {dice: 2}
    - kind: broodlord
      title: Broodlord
      ap: 6
      target: broodlord
      front: {dice: 3, adds_lowest: true}
      side: {dice: 2, adds_lowest: true}
      rear: {dice: 2, adds_lowest: true}
      rules: [broodlord]
      in_place_of: 3
    rules: [flanked, blips, solid-blips]
    miniatures: 22
command: hulkgen mission the-hunt --seed frozen --edition 2009 --twists 2 --tile-set wide --games 0 --no-settings
