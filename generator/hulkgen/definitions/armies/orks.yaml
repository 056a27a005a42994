# A figure is published unless `inferred` or `house` follows it. docs/armies.md gives the method.
name: Orks
side: Orks
summary: Boyz, Nobz and swarms of Gretchin; bought with points, or as blips against Marines.
wargear: [power-armour, firearms, extended]
rules: [ork-turn, cheering-on, surrounded]
names: orks
points: 22 house
max_bid: 50 house

usual: {rank: boy, ap: 5, target: light, front: 1d-2}
actions: {forward: 1 house, back: 2 house, turn: 0 house, about: 1 house, door: 1 house, assault: 1 house, overwatch: 2 house}

models:
  nob:
    title: Nob
    rank: nob
    leader: true
    front: 1d-1 house
    wargear: [bolter, kombi-launcher, ork-blade]
  weirdboy:
    title: Weirdboy
    rank: weirdboy
    wargear: [force-spear]
    rules: [weirdboy, brain-bursta, waaagh]
    cards: true
  minder: {title: Minder, wargear: [bolt-pistol, ork-blade], miniature: boy}
  boy: {title: Boy, wargear: [bolt-pistol, ork-blade]}
  bolter-boy: {title: Boy, wargear: [bolter], miniature: boy}
  heavy-boy: {title: Boy, wargear: [heavy-bolter]}
  plasma-boy: {title: Boy, wargear: [plasma-gun]}
  shokk-boy: {title: Boy, wargear: [shokk-attack-gun]}
  gretchin:
    title: Gretchin
    rank: gretchin
    target: unarmoured
    front: 1d-4
    wargear: [shotgun]
    rules: [looting]
  bomber:
    title: Gretchin Bomber
    rank: gretchin
    target: unarmoured
    front: 1d-4
    wargear: [shotgun, gretchin-bomb]
    rules: [looting]

squads:
  boyz:
    title: Mob of Boyz
    cost: 7 house
    models: [nob, 4 boy]
    options:
      [extra-boy, heavy-bolter, hellfire-shell, plasma-gun, bolter, grenades, field-generator]
    weight: 30
    suits: [assault, firepower]
  weirdboy:
    title: Weirdboy and Minderz
    cost: 6 house
    models: [weirdboy, 2 minder]
    options: [extra-minder]
  shokk-team:
    title: Shokk Attack team
    cost: 4 house
    models: [shokk-boy, 4 gretchin]
    options: [extra-gretchin]
    weight: 5
    suits: [firepower]
  gretchin:
    title: Gretchin pack
    cost: 3 house
    models: [6 gretchin]
    options: [extra-gretchin, bomber]
    weight: 8
    suits: [numbers]

options:
  extra-boy: {title: Another Boy, cost: 1 house, adds: [boy], most: 5 house, weight: 5}
  extra-minder: {title: Another Minder, cost: 1 house, adds: [minder], most: 2 house, weight: 4}
  extra-gretchin: {title: Two more Gretchin, cost: 1 house, adds: [2 gretchin], most: 2 house, weight: 3}
  heavy-bolter:
    title: A heavy bolter for one Boy
    cost: 1 house
    model: [boy]
    becomes: heavy-boy
    weight: 30
  hellfire-shell:
    title: A Hellfire shell for the heavy bolter
    cost: 1 house
    model: [heavy-boy]
    gives: [hellfire-shell]
    weight: 5
  plasma-gun:
    title: A plasma gun for one Boy
    cost: 1 house
    model: [boy]
    becomes: plasma-boy
    weight: 20
  bolter:
    title: A bolter for one Boy, in place of pistol and blade
    cost: 0 house
    model: [boy]
    becomes: bolter-boy
    most: 4 house
  bomber:
    title: A bomb for one Gretchin
    cost: 1 house
    model: [gretchin]
    becomes: bomber
    most: 2 house
    weight: 15
  grenades:
    title: Crack and frag grenades for the whole mob
    cost: 1 house
    gives: [crack-grenades, frag-grenades]
    everyone: true
    weight: 20
  field-generator:
    title: A power field generator for the Nob
    cost: 1 house
    model: [nob]
    gives: [power-field-generator]
    weight: 3

blips:
  cup: orks
  rules: [ork-blips]
  cups:
    orks: {Ork: 8, Gretchin: 14}
  dice:
    ork:
      - {models: [boy]}
      - {models: [2 boy]}
      - {models: [2 bolter-boy]}
      - {models: [3 boy]}
      - {models: [plasma-boy, boy]}
      - {models: [heavy-boy]}
      - {models: [shokk-boy, 2 gretchin], once: true}
      - {models: [nob, boy]}
      - {models: [weirdboy, 2 minder], once: true}
    gretchin:
      - {models: [gretchin]}
      - {models: [2 gretchin]}
      - {models: [3 gretchin]}
      - {models: [4 gretchin]}
      - {models: [bomber]}
      - {models: [bomber, 2 gretchin]}

armoury:
  items:
    ork-blade: {name: Blade, front: +1 house}
    kombi-launcher:
      name: Kombi grenade launcher
      load: 10
      text: >-
        It shares a stock with the bolter; say which fires. Its plasma grenades leave no marker.
      shots:
        shot:
          ap: 1
          range: 8
          dice: 1
          score: 4
          against: {terminator: 6, power-armour: 4, door: 5}
          traits: [section]
      text_is_data: true
    force-spear:
      name: Force spear
      text: >-
        In assault he may add the bonuses of as many Psychic Attack Cards as he likes.
    shotgun:
      name: Shotgun
      shots:
        shot:
          ap: 1 house
          range: 8 house
          dice: 1 house
          score: 6 house
          traits: [move]
    gretchin-bomb:
      name: Gretchin Bomb
      text: >-
        It strikes his own section, kills him, and blocks sight until the next Ork turn. It is
        free against an attacker that he can see. On a Suicidal Run he has 10 AP for moving and
        doors alone, cannot be cheered, and must end by exploding.
      shots:
        shot:
          ap: 1
          range: 0
          dice: 1 house
          score: 2 house
          against: {terminator: 3 house, door: 3 house}
          traits: [section]
          leaves: smoke
    shokk-attack-gun:
      name: Shokk Attack Gun
      text: >-
        Each shot uses up an adjacent Gretchin. After a miss roll a D6: 1–2 he is lost; 3 he lands
        in front of the target, 4 left, 5 right, 6 behind. A wall kills him; a model there takes
        the shot; in an empty square he attacks the target at once, at +6.
      shots:
        shot:
          ap: 2 house
          dice: 1 house
          score: 4 house
          against: {terminator: 3 house, tough: 3 house, monster: 2 house, power-armour: 4 house}
          effects: [shokk]
      text_is_data: true
  rules:
    ork-turn:
      title: Ork turn
      text: "No command points. In order:"
      clauses: [ork-blips, actions, flames, markers]
    cheering-on:
      title: Cheering On
      text: >-
        A model that spends no AP and keeps a friend in sight throughout gives him +2 AP. Several
        can cheer the same one.
    ork-blips:
      title: Ork blips
      text: >-
        5 AP, at 1 a square, and all are hit as Orks. At most three wait at an entry, and new ones
        wait a turn if an enemy is within 6 squares. The player picks Ork or Gretchin, and rolls on
        that table only when the blip is seen. Roll again if the miniatures run short.
    looting:
      title: Looting
      text: >-
        For 2 AP, standing where a model fell this turn and with no foe adjacent, roll a 6 to take
        one of its small arms, grenades or devices. One try a body.
      clauses: [no-tyranid-loot, no-necron-loot]
      names:
        [bolter, bolt-pistol, lasgun, laspistol, plasma-gun, plasma-pistol, kombi-launcher, gretchin-bomb,
         crack-grenades, frag-grenades, plasma-grenades, tanglefoot-grenades, vortex-grenades]
    weirdboy:
      title: Weirdboy
      text: >-
        Before actions each turn, discard the hand and draw D6 cards, +1 with several Weirdboyz. If he ends a turn
        out of sight of his Minderz, roll for the next: 1 he freezes; 2 runs to the nearest Ork; 3
        goes for the nearest foe; 4 uses only powers; 5 uses no powers; 6 behaves.
    brain-bursta:
      title: Brain Bursta
      text: >-
        1 AP and the whole hand. A model in sight within 8 squares dies unless it plays an Aura.
        Then on a D6 roll of 1 the Weirdboy dies too.
    waaagh:
      title: Waaagh
      text: >-
        Once a game, for 7 AP (so he must be cheered) and the whole hand. Until their next turn
        all other Orks and Gretchin have +1 AP, +1 to shoot and in assault, are −1 to hit, and
        ignore Terror.
