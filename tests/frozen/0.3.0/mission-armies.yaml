format: 1
version: "0.3.0"
seed: frozen
seeds: {scenario: frozen, board: frozen, stealers: frozen, marines: frozen, names: frozen}
options: {army: necrons, enemy: orks}
scenario: raid
story:
  title: Operation Last Sepulchre
  hulk: Crooked Epitaph
  scenario: Raid
  text: Sent to treat with a people who turned out not to exist, the Crooked Epitaph will cross the shipping lanes of Carrow Prime in eleven hours. The tanks were set to open when a living world came near, and Carrow Prime is near enough. Every minute that the Necrons spend in the forward cable tiers is a minute of thaw. A seating plan has been turned over and used to plan a defence.
rules:
- name: force
  params: {side: marines, points: 20, spent: 20, models: 5, squads: [A, B], timer_seconds: null, timer: null, reserves: []}
  topic: forces
  text: "5 models in squads Sebekh and Tefnak, bought for 20 points."
  title: Necrons
- name: reinforcements
  params: {side: stealers, start: 0, per_turn: 2, total: 20, schedule: [], rolled_each_turn: false}
  topic: forces
  text: No blips at the start, then up to 2 a turn, 20 in all.
  title: Orks
- name: destroy-tanks
  params: {}
  topic: objective
  text: The Necrons must reach the control room and destroy the cryogenic tanks in it.
- name: deploy-corridors
  params:
    side: marines
    zones:
    - {id: "1", end: J, squads: [A], squares: 5, overflow: 0}
    - {id: "2", end: K, squads: [B], squares: 5, overflow: 0}
    fixed: false
  topic: deployment
  text: Set up first and move first. Each squad stays together in one corridor, filling it from the far end. We suggest squad Sebekh in corridor 1, squad Tefnak in corridor 2. The corridors lie at ends J and K. You may move them to any other letters, and an end left free becomes an entry.
  title: Necrons
- name: enter
  params: {side: stealers, entries: [A, B, C, D, E, F, G, H, I], blips: true, instead: ""}
  topic: deployment
  text: Blips arrive at entries A to I.
  title: Orks
- name: secure-entries
  params: {}
  topic: special
  text: The Necrons can secure an entry by walking up to it. Nothing more comes through.
  title: Securing
- name: ambush
  params: {counted: false, side: stealers, most: 4}
  topic: special
  text: The Orks may use up to 4 ambush blips, on top of their total.
  title: Ambushes
- name: goal-or-loss
  params: {goal: the tanks are destroyed}
  topic: victory
  text: The Necrons win as soon as every cryogenic tank is destroyed. The Orks win if they prevent it.
- name: securing-entries
  params: {}
  topic: reference
  text: 'An entry is secured, at no AP cost, when one of the Necrons steps next to its last square and can see that square. Mark it: it stays secured for the whole game. Anything waiting outside is removed, and does not count as a kill.'
  title: Securing entries
- name: ambush-blips
  params: {one_in: 3}
  topic: reference
  text: One a turn may be taken in place of a reinforcement, with two in play at most. At the end of the turn, put it on an empty square out of sight and 6 or more squares from every enemy. It moves as a blip, may walk into sight, and is turned over only when seen or next to an enemy. A real one (1 in 3†) becomes one rank-and-file model† with the AP it has left. A false alarm is removed, but overwatch still fires at it and can jam.
  title: Ambush blips
- name: cryo-tank
  params: {}
  topic: reference
  text: Attack them as you would a door, and turn the counter over when they are destroyed. Whole or wrecked, they block movement and sight.
  title: Cryogenic tanks
board:
  tiles:
  - {id: "10", x: 18, y: 6, deck: 0, width: 7, height: 8, turns: 1, name: Control room}
  - {id: "1", x: 10, y: 6, deck: 0, width: 8, height: 6, turns: 0, name: Coolant loop}
  - {id: "8", x: 15, y: 12, deck: 0, width: 3, height: 6, turns: 1, name: Spinal corridor}
  - {id: "6", x: 3, y: 3, deck: 0, width: 9, height: 3, turns: 2, name: Great crossing}
  - {id: "7", x: 3, y: 0, deck: 0, width: 8, height: 3, turns: 0, name: Cable gallery}
  - {id: "2", x: 12, y: 0, deck: 0, width: 6, height: 5, turns: 1, name: Pump ring}
  - {id: "3", x: 12, y: 18, deck: 0, width: 15, height: 6, turns: 2, name: Barracks}
  - {id: "4", x: 0, y: 12, deck: 0, width: 12, height: 12, turns: 3, name: Chart room}
  sections:
  - {id: 1, kind: straight-5, squares: [[16, -5, 0], [16, -4, 0], [16, -3, 0], [16, -2, 0], [16, -1, 0]]}
  - {id: 2, kind: cross, squares: [[4, 0, 0], [3, 1, 0], [4, 1, 0], [5, 1, 0], [4, 2, 0]]}
  - {id: 3, kind: cross, squares: [[16, 0, 0], [15, 1, 0], [16, 1, 0], [17, 1, 0], [16, 2, 0]]}
  - {id: 4, kind: straight-3, squares: [[6, 1, 0], [7, 1, 0], [8, 1, 0]]}
  - {id: 5, kind: corner, squares: [[9, 1, 0], [10, 1, 0], [10, 2, 0]]}
  - {id: 6, kind: corner, squares: [[13, 1, 0], [14, 1, 0], [13, 2, 0]]}
  - {id: 7, kind: straight-5, squares: [[18, 1, 0], [19, 1, 0], [20, 1, 0], [21, 1, 0], [22, 1, 0]]}
  - {id: 8, kind: cross, squares: [[4, 3, 0], [3, 4, 0], [4, 4, 0], [5, 4, 0], [4, 5, 0]]}
  - {id: 9, kind: cross, squares: [[10, 3, 0], [9, 4, 0], [10, 4, 0], [11, 4, 0], [10, 5, 0]]}
  - {id: 10, kind: tee, squares: [[13, 3, 0], [12, 4, 0], [13, 4, 0], [14, 4, 0]]}
  - {id: 11, kind: corner, squares: [[16, 3, 0], [15, 4, 0], [16, 4, 0]]}
  - {id: 12, kind: straight-3, squares: [[6, 4, 0], [7, 4, 0], [8, 4, 0]]}
  - {id: 13, kind: tee, squares: [[10, 6, 0], [10, 7, 0], [11, 7, 0], [10, 8, 0]]}
  - {id: 14, kind: room-2, squares: [[22, 6, 0], [23, 6, 0], [24, 6, 0], [21, 7, 0], [22, 7, 0], [23, 7, 0], [24, 7, 0], [22, 8, 0], [23, 8, 0], [24, 8, 0], [23, 9, 0]]}
  - {id: 15, kind: straight-3, squares: [[12, 7, 0], [13, 7, 0], [14, 7, 0]]}
  - {id: 16, kind: tee, squares: [[15, 7, 0], [16, 7, 0], [17, 7, 0], [16, 8, 0]]}
  - {id: 17, kind: straight-3, squares: [[18, 7, 0], [19, 7, 0], [20, 7, 0]]}
  - {id: 18, kind: corner, squares: [[10, 9, 0], [10, 10, 0], [11, 10, 0]]}
  - {id: 19, kind: tee, squares: [[16, 9, 0], [15, 10, 0], [16, 10, 0], [16, 11, 0]]}
  - {id: 20, kind: straight-3, squares: [[12, 10, 0], [13, 10, 0], [14, 10, 0]]}
  - {id: 21, kind: room-1, squares: [[23, 10, 0], [22, 11, 0], [23, 11, 0], [24, 11, 0], [22, 12, 0], [23, 12, 0], [24, 12, 0], [22, 13, 0], [23, 13, 0], [24, 13, 0]]}
  - {id: 22, kind: straight-4, squares: [[1, 12, 0], [1, 13, 0], [1, 14, 0], [1, 15, 0]]}
  - {id: 23, kind: straight-3, squares: [[16, 12, 0], [16, 13, 0], [16, 14, 0]]}
  - {id: 24, kind: cross, squares: [[16, 15, 0], [15, 16, 0], [16, 16, 0], [17, 16, 0], [16, 17, 0]]}
  - {id: 25, kind: straight-4, squares: [[1, 16, 0], [1, 17, 0], [1, 18, 0], [1, 19, 0]]}
  - {id: 26, kind: straight-2, squares: [[16, 18, 0], [16, 19, 0]]}
  - {id: 27, kind: straight-2, squares: [[25, 18, 0], [25, 19, 0]]}
  - {id: 28, kind: room-2, squares: [[1, 20, 0], [0, 21, 0], [1, 21, 0], [2, 21, 0], [0, 22, 0], [1, 22, 0], [2, 22, 0], [3, 22, 0], [0, 23, 0], [1, 23, 0], [2, 23, 0]]}
  - {id: 29, kind: room-3, squares: [[16, 20, 0], [15, 21, 0], [16, 21, 0], [17, 21, 0], [14, 22, 0], [15, 22, 0], [16, 22, 0], [17, 22, 0], [18, 22, 0], [15, 23, 0], [16, 23, 0], [17, 23, 0]]}
  - {id: 30, kind: room-2, squares: [[25, 20, 0], [24, 21, 0], [25, 21, 0], [26, 21, 0], [23, 22, 0], [24, 22, 0], [25, 22, 0], [26, 22, 0], [24, 23, 0], [25, 23, 0], [26, 23, 0]]}
  - {id: 31, kind: straight-5, squares: [[4, 22, 0], [5, 22, 0], [6, 22, 0], [7, 22, 0], [8, 22, 0]]}
  - {id: 32, kind: tee, squares: [[9, 22, 0], [10, 22, 0], [11, 22, 0], [10, 23, 0]]}
  - {id: 33, kind: straight-2, squares: [[12, 22, 0], [13, 22, 0]]}
  - {id: 34, kind: straight-4, squares: [[19, 22, 0], [20, 22, 0], [21, 22, 0], [22, 22, 0]]}
  doors:
  - {kind: door, square: [1, 20, 0]}
  - {kind: door, square: [3, 22, 0]}
  - {kind: door, square: [5, 4, 0]}
  - {kind: door, square: [14, 1, 0]}
  - {kind: door, square: [14, 22, 0]}
  - {kind: door, square: [16, 20, 0]}
  - {kind: door, square: [18, 22, 0]}
  - {kind: door, square: [21, 7, 0]}
  - {kind: door, square: [23, 9, 0]}
  - {kind: door, square: [23, 22, 0]}
  - {kind: door, square: [25, 20, 0]}
  entries:
  - {id: A, side: stealers, square: [3, 4, 0], facing: west, secured: false}
  - {id: B, side: stealers, square: [4, 5, 0], facing: south, secured: false}
  - {id: C, side: stealers, square: [4, 0, 0], facing: north, secured: false}
  - {id: D, side: stealers, square: [3, 1, 0], facing: west, secured: false}
  - {id: E, side: stealers, square: [15, 16, 0], facing: west, secured: false}
  - {id: F, side: stealers, square: [17, 16, 0], facing: east, secured: false}
  - {id: G, side: stealers, square: [10, 23, 0], facing: south, secured: false}
  - {id: H, side: stealers, square: [25, 18, 0], facing: north, secured: false}
  - {id: I, side: stealers, square: [1, 12, 0], facing: north, secured: false}
  zones:
  - {id: "1", kind: deployment, side: marines, squares: [[22, 1, 0], [21, 1, 0], [20, 1, 0], [19, 1, 0], [18, 1, 0]], end: J, facing: east, squads: [A]}
  - {id: "2", kind: deployment, side: marines, squares: [[16, -5, 0], [16, -4, 0], [16, -3, 0], [16, -2, 0], [16, -1, 0]], end: K, facing: north, squads: [B]}
  - {id: "3", kind: objective, side: null, squares: [[22, 11, 0], [22, 12, 0], [22, 13, 0], [23, 11, 0], [23, 12, 0], [23, 13, 0], [24, 11, 0], [24, 12, 0], [24, 13, 0]], label: Control room}
  features:
  - {kind: cryo-tank, square: [22, 13, 0]}
  - {kind: cryo-tank, square: [24, 13, 0]}
  style: hulk
  square_mm: 30.0
sides:
- id: marines
  army: necrons
  name: Necrons
  army_name: Necrons
  points: 20
  spent: 20
  timer_seconds: null
  squads:
  - id: A
    type: lord
    cost: 13
    options: [resurrection-orb, phase-shifter, nightmare-shroud, veil-of-darkness]
    models:
    - id: A1
      name: Sebekh
      rank: lord
      wargear: [warscythe, resurrection-orb, phase-shifter, nightmare-shroud, veil-of-darkness]
      profile: lord
      title: Necron Lord
      gear: Warscythe, Resurrection Orb, Phase Shifter, Nightmare Shroud, Veil of Darkness
      odds: {win: "46656/46656", lose: "0/46656", shot: "35/36", house_shot: true, house_assault: true}
      miniature: lord
    name: Sebekh
    title: Necron Lord
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  - id: B
    type: flayed-ones
    cost: 7
    options: [disruption-fields]
    models:
    - id: B1
      name: Tefnak
      rank: necron
      wargear: [talons, disruption-field]
      profile: flayed-one
      title: Flayed One
      gear: Talons, disruption field
      odds: {win: "215/216", lose: "0/216", house_assault: true}
      miniature: flayed-one
    - id: B2
      name: Khepar
      rank: necron
      wargear: [talons, disruption-field]
      profile: flayed-one
      title: Flayed One
      gear: Talons, disruption field
      odds: {win: "215/216", lose: "0/216", house_assault: true}
      miniature: flayed-one
    - id: B3
      name: Bakhet
      rank: necron
      wargear: [talons, disruption-field]
      profile: flayed-one
      title: Flayed One
      gear: Talons, disruption field
      odds: {win: "215/216", lose: "0/216", house_assault: true}
      miniature: flayed-one
    - id: B4
      name: Rakhotep
      rank: necron
      wargear: [talons, disruption-field]
      profile: flayed-one
      title: Flayed One
      gear: Talons, disruption field
      odds: {win: "215/216", lose: "0/216", house_assault: true}
      miniature: flayed-one
    name: Tefnak
    title: Flayed One squad
    house: true
    named: false
    reserve: false
    chapter: ""
    colours: []
  notes:
  - id: phase-out
    title: Phase Out
    text: Of the 5 models that can repair themselves, if 1 or fewer are standing as the Necron turn begins, the whole force vanishes. Test before any repairs.
  foe: Gretchin
- id: stealers
  army: orks
  name: Orks
  army_name: Orks
  points: null
  spent: null
  timer_seconds: null
  blips:
    start: 0
    per_turn: 2
    total: 20
    ambush: 4
    cup: {Ork: 8, Gretchin: 14}
    tables:
    - title: Ork blips
      columns: [D6, Models]
      rows:
      - ["1", "2 × Boy (bolt pistol, blade)"]
      - ["2", "2 × Boy (bolter)"]
      - ["3", "3 × Boy (bolt pistol, blade)"]
      - ["4", Boy (heavy bolter)]
      - ["5", 'Boy (Shokk Attack Gun), 2 × Gretchin (shotgun)']
      - - "6"
        - Nob (bolter, kombi grenade launcher, blade), Boy (bolt pistol, blade)
    - title: Gretchin blips
      columns: [D6, Models]
      rows:
      - ["1", Gretchin (shotgun)]
      - ["2", "2 × Gretchin (shotgun)"]
      - ["3", "3 × Gretchin (shotgun)"]
      - ["4", "4 × Gretchin (shotgun)"]
      - ["5", 'Gretchin Bomber (shotgun, Gretchin Bomb)']
      - - "6"
        - Gretchin Bomber (shotgun, Gretchin Bomb), 2 × Gretchin (shotgun)
    contents:
      Ork:
      - {boy: 2}
      - {bolter-boy: 2}
      - {boy: 3}
      - {heavy-boy: 1}
      - {shokk-boy: 1, gretchin: 2}
      - {nob: 1, boy: 1}
      Gretchin:
      - {gretchin: 1}
      - {gretchin: 2}
      - {gretchin: 3}
      - {gretchin: 4}
      - {bomber: 1}
      - {bomber: 1, gretchin: 2}
  profiles: [nob, boy, bolter-boy, heavy-boy, shokk-boy, gretchin, bomber]
reference:
  tables:
  - {title: Models, columns: [Model, AP, Close assault, Side / rear, Hit as, Special], rows: [['Necron Lord, warscythe', "6", "2D6+2†", "1D6†", Tough, Self Repair 3+], ['Flayed One, disruption field', "4", "2D6+1†", "1D6†", Light, 'Self Repair 4+, Gruesome'], ['Nob, blade', "5", "1D6†", "1D6−1†", Light, ""], ['Boy, blade', "5", "1D6−1†", "1D6−2", Light, ""], [Boy, "5", "1D6−2", "1D6−2", Light, ""], [Gretchin, "5", "1D6−4", "1D6−4", Frail, Looting], [Gretchin Bomber, "5", "1D6−4", "1D6−4", Frail, Looting]]}
  - {title: AP costs, columns: [Army, Forward, Back, Turn 90°, Turn 180°, Door, Assault, Overwatch], rows: [[Necrons, "1†", "2†", "1†", "2†", "1†", "1†", "2†"], [Orks, "1†", "2†", "0†", "1†", "1†", "1†", "2†"]]}
  - {title: Weapons, columns: [Weapon, AP, Range, Dice, Light, Frail, Tough, Door, Shots, Use], rows: [[Warscythe, "1†", any†, "2†", "4+†", "2+†", "6†", "5+†", "", 'move, overwatch, sustained +3†'], [Bolter, "1", any, "1", "5+†", "3+†", "6†", "no", "", 'move, overwatch, sustained +2'], [Bolt pistol, "1†", "12†", "1†", "5+†", "3+†", "6†", no†, "", 'move, overwatch, sustained +2†'], [Heavy bolter, "1†", any†, "2†", "4+†", "2+†", "6†", "5+†", "", 'overwatch, jams, sustained +3†'], [Kombi grenade launcher, "1", "8", "1", "4+†", "2+†", "5+†", "5+", "10", section], [Shotgun, "1†", "8†", "1†", "5+†", "3+†", "6†", no†, "", move], [Gretchin Bomb, "1", own, "1†", "1+†", "1+†", "3+†", "3+†", "", section], [Shokk Attack Gun, "2†", any†, "1†", "4+†", "2+†", "3+†", no†, "", ""]]}
  notes:
  - id: shooting
    title: Shooting
    text: 'Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss in a row at one target while standing still. Section: roll for everything in it, blips too.'
  - id: overwatch
    title: Overwatch
    text: In the enemy's turn, fire free after each action within 12 squares in the fire arc. It lasts until he acts, jams or is assaulted. A weapon that jams does so on a double, and costs 1 AP to clear.
  - id: hits-on-one
    title: Needing a 1
    text: When a shot needs only a 1, even through sustained fire, add one die. It misses only if every die shows 1.
  - id: close-assault
    title: Close assault
    text: Each side takes its best die and adds its bonus. The higher kills, but only if it faces its foe; a tie harms nobody. A 6 breaks a door.
  - id: necron-turn
    title: Necron turn
    text: No command points. Test for Phase Out; repaired models return; roll Self Repair; actions; vortices drift, section effects strike again, psychic effects fade; lift the next player's overwatch and section markers.
  - id: self-repair
    title: Self Repair
    text: Lay a fallen Necron face down by its square. Next Necron turn, if one of its kind stands within 6 squares (the Lord needs none), roll its score to turn it face up; a turn later it returns prone, there or alongside. A section hit destroys it face down, and undoes the repair face up. Nothing repairs after an automatic kill, nor† after a heavy flamer, full auto, a crack, lance or las-cannon shot, a hammer, a chain fist, a force weapon or a monster.
  - id: surrounded
    title: Surrounded
    text: An attacker gains +1 for each friend that has already attacked the same model and still stands beside it.
  - id: ork-turn
    title: Ork turn
    text: No command points. New blips, if any; a Weirdboy's new hand; actions; vortices drift, section effects strike again, psychic effects fade; lift the next player's overwatch and section markers.
  - id: cheering-on
    title: Cheering On
    text: A model that spends no AP and keeps a friend in sight throughout gives him +2 AP. Several can cheer the same one.
  - id: ork-blips
    title: Ork blips
    text: "5 AP, at 1 a square, and all are hit as Orks. At most three wait at an entry, and new ones wait a turn if an enemy is within 6 squares. The player picks Ork or Gretchin, and rolls on that table only when the blip is seen. Roll again if the miniatures run short."
  - id: phase-shift
    title: Phase Shift
    text: A shot or assault that would kill it must be rolled again, at no cost or risk, and succeed again. Automatic kills, psychic creatures and force weapons charged with psi need only the one roll.
  - id: terror
    title: Terror
    text: 'An enemy who first sees it loses his AP and overwatch, and can only defend himself until his next turn; after that he never suffers Terror again. Killing it with the step-and-shot that reveals it avoids this. Immune: Sergeants, Captains, Librarians, Grey Knights, Nobz, Sybarites, Succubi, Harlequins other than Troupers and their Leaders, Dreadnoughts, Necrons and the brood.'
  - id: gruesome
    title: Gruesome
    text: A foe who is not immune to Terror takes −1 in assault against it. Squad leaders, characters and the whole brood are immune.
  - id: looting
    title: Looting
    text: For 2 AP, standing where a model fell this turn and with no foe adjacent, roll a 6 to take one of its small arms, grenades or devices. One try a body. Tyranids and Necrons have nothing to take.
  - id: resurrection-orb
    title: Resurrection Orb
    text: Necrons that fall within 6 squares of the Lord, himself too, may roll to repair whatever killed them, except a vortex.
  - id: nightmare-shroud
    title: Nightmare Shroud
    text: For 1 AP the Lord strikes Terror until the end of his own turn.
  - id: veil-of-darkness
    title: Veil of Darkness
    text: As his whole turn, the Lord teleports up to 12 squares, through anything.
  - id: kombi-launcher
    title: Kombi grenade launcher
    text: It shares a stock with the bolter; say which fires. Its plasma grenades leave no marker.
  - id: gretchin-bomb
    title: Gretchin Bomb
    text: It strikes his own section, kills him, and blocks sight until the next Ork turn. It is free against an attacker that he can see. On a Suicidal Run he has 10 AP for moving and doors alone, cannot be cheered, and must end by exploding.
  - id: shokk-attack-gun
    title: Shokk Attack Gun
    text: 'Each shot uses up an adjacent Gretchin. After a miss roll a D6: 1–2 he is lost; 3 he lands in front of the target, 4 left, 5 right, 6 behind. A wall kills him; a model there takes the shot; in an empty square he attacks the target at once, at +6.'
victory:
- {when: destroy, features: cryo-tank, side: marines}
arrivals:
- {side: marines, at: deployment, squads: [A, B]}
- {side: stealers, at: entries}
terrain:
  cryo-tank: {blocks_step: true, blocks_sight: true, destructible: true, attacked_as: door, wreck_blocks: true}
troops:
  marines:
    actions: {forward: 1, back: 2, turn: 1, about: 2, door: 1, assault: 1, overwatch: 2}
    profiles:
    - kind: lord
      title: Necron Lord
      ap: 6
      target: tough
      front: {dice: 2, bonus: 2}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [warscythe, resurrection-orb, phase-shifter, nightmare-shroud, veil-of-darkness]
    - kind: flayed-one
      title: Flayed One
      ap: 4
      target: light
      front: {dice: 2, bonus: 1}
      side: {dice: 1}
      rear: {dice: 1}
      wargear: [talons, disruption-field]
      rules: [gruesome]
    weapons:
      warscythe:
        name: Warscythe
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 4, unarmoured: 2, tough: 6, door: 5}
            sustained: 3
            traits: [move, overwatch]
      resurrection-orb: {name: Resurrection Orb, rules: [resurrection-orb]}
      phase-shifter: {name: Phase Shifter, rules: [phase-shift]}
      nightmare-shroud: {name: Nightmare Shroud, rules: [nightmare-shroud, terror]}
      veil-of-darkness: {name: Veil of Darkness, rules: [veil-of-darkness]}
      talons: {name: Talons}
      disruption-field: {name: Disruption field}
    rules: [necron-turn, self-repair, surrounded]
  stealers:
    actions: {forward: 1, back: 2, turn: 0, about: 1, door: 1, assault: 1, overwatch: 2}
    profiles:
    - kind: nob
      title: Nob
      ap: 5
      target: light
      front: {dice: 1}
      side: {dice: 1, bonus: -1}
      rear: {dice: 1, bonus: -1}
      wargear: [bolter, kombi-launcher, ork-blade]
    - kind: boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -1}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [bolt-pistol, ork-blade]
    - kind: bolter-boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [bolter]
    - kind: heavy-boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [heavy-bolter]
    - kind: shokk-boy
      title: Boy
      ap: 5
      target: light
      front: {dice: 1, bonus: -2}
      side: {dice: 1, bonus: -2}
      rear: {dice: 1, bonus: -2}
      wargear: [shokk-attack-gun]
    - kind: gretchin
      title: Gretchin
      ap: 5
      target: unarmoured
      front: {dice: 1, bonus: -4}
      side: {dice: 1, bonus: -4}
      rear: {dice: 1, bonus: -4}
      wargear: [shotgun]
      rules: [looting]
    - kind: bomber
      title: Gretchin Bomber
      ap: 5
      target: unarmoured
      front: {dice: 1, bonus: -4}
      side: {dice: 1, bonus: -4}
      rear: {dice: 1, bonus: -4}
      wargear: [shotgun, gretchin-bomb]
      rules: [looting]
    weapons:
      bolter:
        name: Bolter
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 5, unarmoured: 3, tough: 6}
            sustained: 2
            traits: [move, overwatch]
            bullets: true
      kombi-launcher:
        name: Kombi grenade launcher
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 4, unarmoured: 2, tough: 5, door: 5}
            range: 8
            traits: [section]
        rules: [kombi-launcher]
      ork-blade: {name: Blade}
      bolt-pistol:
        name: Bolt pistol
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 5, unarmoured: 3, tough: 6}
            range: 12
            sustained: 2
            traits: [move, overwatch]
      heavy-bolter:
        name: Heavy bolter
        modes:
          shot:
            ap: 1
            dice: 2
            scores: {light: 4, unarmoured: 2, tough: 6, door: 5}
            sustained: 3
            traits: [overwatch, jams]
      shokk-attack-gun:
        name: Shokk Attack Gun
        modes:
          shot:
            ap: 2
            dice: 1
            scores: {light: 4, unarmoured: 2, tough: 3}
        rules: [shokk-attack-gun]
      shotgun:
        name: Shotgun
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 5, unarmoured: 3, tough: 6}
            range: 8
            traits: [move]
      gretchin-bomb:
        name: Gretchin Bomb
        modes:
          shot:
            ap: 1
            dice: 1
            scores: {light: 1, unarmoured: 1, tough: 3, door: 3}
            range: 0
            traits: [section]
        rules: [gretchin-bomb]
    rules: [ork-turn, cheering-on, surrounded, ork-blips]
command: hulkgen mission raid --seed frozen --army necrons --enemy orks --no-settings
