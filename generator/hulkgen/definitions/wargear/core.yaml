# What every game uses. A figure is published unless `inferred` or `house` follows it.
# In a rule's text, a † follows each figure that is not published.

targets:
  genestealer: {name: Stealer}
  terminator: {name: Terminator, like: genestealer, shift: 0 house}
  power-armour: {name: Power armour, like: genestealer, shift: -1 house}
  light: {name: Light, like: power-armour, shift: 0 house}
  hybrid: {name: Hybrid, like: light}
  unarmoured: {name: Frail, like: power-armour, shift: -2 house}
  armoured: {name: Armoured, like: terminator, shift: 0 house}
  gaunt: {name: Gaunt, like: genestealer, section_like: light}
  nimble: {name: Nimble, like: gaunt, shift: 0 house}
  tough: {name: Tough, like: genestealer, shift: 1 house}
  monster: {name: Monster, like: genestealer, shift: 1 house, shrugs: true}
  door: {name: Door}
  crate: {name: Crate, like: door, terrain: [crate]}
  bulkhead: {name: Bulkhead, terrain: [bulkhead]}

clauses:
  jams:
    text: A weapon that jams does so on a double, which ends it too. Clearing costs 1 AP.
    needs: [jams]
  blips-first: {text: New blips come first., needs: [turning-blips]}
  drugs: {text: declare drugs;, needs: [combat-drugs], is_own: true}
  brood-command: {text: command points;, needs: [hive-tyrant, patriarch], is_own: true}
  blips: {text: new blips;}
  ork-blips: {text: new blips;, needs: [ork-blips], is_own: true}
  squigs: {text: regrown Squigs return;, needs: [squigs], is_own: true}
  cards: {text: Psychic Attack Cards;, needs: [cards], is_own: true}
  brood-cards: {text: "discard, then draw, Psychic Attack Cards;", needs: [cards], is_own: true}
  marine-cards: {text: "draw, then discard, Psychic Attack Cards;", needs: [cards], is_own: true}
  actions: {text: actions;}
  vortices: {text: psychic vortices drift;, needs: [cards]}
  flames: {text: roll again for all who stand in flames;, needs: [flames]}
  powers: {text: psychic effects fade;, needs: [cards]}
  markers: {text: lift the next player's overwatch and section markers.}
  no-tyranid-loot: {text: Tyranids have nothing to take., needs: [tyranid-turn]}
  no-necron-loot: {text: Necrons have nothing to take., needs: [necron-turn]}

rules:
  turn:
    title: A turn
    text: Sides act in order. Finish with one piece before starting the next.
    clauses: [blips-first]
  timer:
    title: Out of time
    text: >-
      Finish the action in hand†. All other AP are lost, but command points can still be spent in
      the enemy's turn.
  shooting:
    title: Shooting
    text: >-
      Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that
      reaches the score kills. Move: the shot comes free with a step. Sustained: +1 for each miss
      in a row at one target while standing still.
  section:
    title: Section
    text: Roll for everything in it, blips too.
  overwatch:
    title: Overwatch
    text: >-
      In the enemy's turn, fire free after each action within 12 squares in the fire arc, even an
      assault on a friend. It lasts until he acts or is assaulted.
    clauses: [jams]
  hits-on-one:
    title: Needing a 1
    text: >-
      When a shot needs only a 1, even through sustained fire, add one die. It misses only if every
      die shows 1.
  close-assault:
    title: Close assault
    text: >-
      Each side takes its best die and adds its bonus. The higher kills, but only if it faces its
      foe; a tie harms nobody. A 6 breaks a door.
  prone:
    title: Prone
    text: >-
      A prone model sees nothing, and can only stand up, for 2 AP. It defends as against a flank
      attack, at −1, and stands for free if it wins.
    brought_by: [trips, webs, salvo, lash-whip, squigs, self-repair]
  parry:
    title: Parry
    text: >-
      Facing the foe, once both have rolled, he may make it roll one die again. The new roll stands,
      even if it is higher.
  command-points:
    title: Command points
    text: >-
      Draw 1–6 in secret to start a turn. Each is an extra AP for any model, or buys an action in reply to
      one that the model sees in the enemy's turn.
  blips:
    title: Blips
    ap: 6
    text: >-
      6 AP, at 1 a square. A blip turns into models when it is seen. At most three wait at an entry,
      and new ones wait a turn if an enemy is within 6 squares.
  turning-blips:
    title: Turning a blip over
    text: >-
      Its player may, before it moves. If it is seen, the enemy places the models. One takes its
      square and the rest stand next to it, or are lost. They can act only if the blip has not.
  flanked:
    title: Flanking a Genestealer
    text: >-
      Attacked from the side or rear it rolls two dice. If it lives, it turns to face for free.
  fire:
    title: Flames
    text: >-
      Fire while halted. The flames block sight and movement until the end of the enemy's turn. A
      survivor may move within the section or leave it, but not for another that burns.
  reloading:
    title: Reloading
    needs_reloads: true
    ap: 4
    text: >-
      4 AP as one action, which command points may pay for in either turn. Shots left in the old
      load are lost.
  duel-timer:
    title: Timer, Marine against Marine
    text: >-
      Count models on the board as your turn starts: up to 5, 2:00; up to 10, 3:00; up to 15, 4:00;
      more, 5:00. Add 0:30 for each Captain, and take 0:30 for each squad with no leader. Never
      under 1:30.
  duel-interrupts:
    title: Interrupting
    text: >-
      Both sides have command points and overwatch. Stop the clock while you interrupt. Overwatch
      begins only with the enemy's turn, and is lost by firing with command points. A step and shot
      is resolved before the overwatch that answers it.
  duel-sections:
    title: Fire and smoke
    text: >-
      Markers last to the end of the enemy's next turn, so one side lays its own face down. They
      block sight, but the section's edge can be seen and hit again, and neighbours inside can still
      shoot and fight. Each turn: command points, actions, lift enemy markers, set the enemy's clock.
  first-lesson:
    title: Not yet
    text: This game has no overwatch, no command points and no timer.
    drops: [overwatch, command-points, timer]
  second-lesson:
    title: Not yet
    text: This game has no timer.
    drops: [timer]

items:
  blind-grenades:
    name: Blind grenades
    text: >-
      1 AP, halted, unlimited. They fill a section next to the firer's, never his own, and block
      sight for as long as flames would. They harm nobody.
