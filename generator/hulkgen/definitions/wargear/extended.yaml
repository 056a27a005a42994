# Rules and devices of Space Hulk Extended that any army may meet.

rules:
  surrounded:
    title: Surrounded
    text: >-
      An attacker gains +1 for each friend that has already attacked the same model and still stands
      beside it.
  terror:
    title: Terror
    text: >-
      An enemy who first sees it loses his AP and overwatch, and can only defend himself until his
      next turn; after that he never suffers Terror again. Killing it with the step-and-shot that
      reveals it avoids this. Immune: Sergeants, Captains, Librarians, Grey Knights, Nobz, Sybarites,
      Succubi, Harlequins other than Troupers and their Leaders, Dreadnoughts, Necrons and the brood.
    names:
      [sergeant, captain, librarian, grey-knight, nob, sybarite, succubus, great-harlequin, solitaire,
       shadowseer, death-jester, dreadnought, necron, lord, creature]
  power-field:
    title: Power field generator
    text: >-
      2 AP to throw up to 6 squares, between two walls. On a D6, 1 falls a square short and 6 a
      square long. It kills whatever is there, then stops movement and shots but not sight. Breaking
      it takes 4 AP for a monster or a powered, chain or force blade (hammers and Boneswords too);
      otherwise 18 AP, at least one each turn.
    names:
      [monster, lictor, patriarch, power-sword, power-axe, chain-sword, chain-fist, lightning-claws,
       thunder-hammer, force-axe, force-claw, force-spear, nemesis-halberd, nemesis-sword, bonesword,
       boneswords, harlequin-sword, trouper-blade, warscythe, disruption-field]
  proximity-grenades:
    title: Proximity grenades
    text: >-
      1 AP to lay one underfoot, or to defuse it. It arms once everyone is two squares away. Then a
      model or blip that comes next to it sets it off over its section and the squares around it,
      killing Genestealers and power armour on 4+, doors on 5+ and Terminators on 6.
  marine-turn:
    title: Marine turn
    text: "In order: command points;"
    clauses: [marine-cards, actions, vortices, flames, powers, markers]

items:
  power-field-generator: {name: Field generator, load: 1 house, rules: [power-field]}
  proximity-grenades:
    name: Proximity grenades
    load: 5 house
    rules: [proximity-grenades]
    explosion:
      {ap: 0, dice: 1, score: 4, against: {terminator: 6, power-armour: 4, door: 5}, traits: [section]}
  needler:
    name: Needler
    load: 10
    text: >-
      It shares a stock with the bolter; say which fires. A victim bursts, so roll the blast for
      each model next to him. It cannot be reloaded.
    shots:
      dart: {name: dart, ap: 1 house, range: 12 house, dice: 1 house, score: 5 house, effects: [bursts]}
      blast: {name: blast, ap: 0, range: 1, dice: 1 house, score: 6 house, effects: [follows]}
    text_is_data: true
