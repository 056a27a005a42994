# All house design. A pack's campaigns/expedition.yaml adds to any table here, key by key.
name: Expedition
summary: A new hulk for every seed. Choose a way from the breach to its heart, where a leader waits.
story: >-
  One company goes in by the breach, and no other will follow it. There are many ways to the heart
  of the hulk, and whatever is passed by will be paid for.

force:
  id: marines
  army: terminators
  points: 54
  limits: [{count: squad, least: 4}, {count: rank, of: [captain], least: 1}]
max_bid: 125
to_a_miniature: 2
rules:
  - {rule: choose-squads}
  - {rule: regroup, up_to: 5}

expedition:
  enemy: genestealers
  length: 6
  party: 2
  least: 4
  aim: {first: 58, last: 56, danger: 5, lowest: 38, highest: 64, leeway: 8}
  dies_on: {won: 1, lost: 2}
  most_advances: 2

  heart:
    name: The Heart
    objectives: [the-hunt, demolition]
    story: Every duct and cable in the hulk led to one chamber, and it was warm.

  sectors:
    lifeboat-bay:
      name: Lifeboat Bay
      prize: recruits
      objectives: [stretcher, two-roads, escape, hold-out]
      story: A squad from an earlier boarding had held the last boat for years, without the fuel to launch it.
    sleep-vault:
      name: Sleep Vault
      prize: recruits
      objectives: [two-keys, download, needle]
      story: One row of caskets still had power, and the sleepers in them wore the company's own colours.
    brig:
      name: The Brig
      prize: recruits
      objectives: [blackout, descent, two-keys, breakthrough]
      story: A lost patrol had locked itself into the cells, since those were the best doors on the ship.
    torpedo-scar:
      name: Torpedo Scar
      prize: recruits
      objectives: [regroup, establish-perimeter, stretcher]
      story: A torpedo of the first wave had gone astray there, and somebody inside it was still knocking.

    reliquary:
      name: Reliquary
      prize: relic
      objectives: [retrieval, needle, descent]
      story: Its lamps had burned without oil since the ship was lost, and one niche was not empty.
    armoury:
      name: Armoury
      prize: relic
      objectives: [retrieval, two-keys, blackout, hold-out]
      story: The racks had been stripped in the last hour of the ship, but nobody had found the key to the master's locker.
    ossuary:
      name: Ossuary
      prize: relic
      objectives: [descent, needle, escape]
      story: Nine hundred years of officers lay there in drawers, and one of them had been buried armed.
    barricade:
      name: The Barricade
      prize: relic
      objectives: [breakthrough, retrieval, regroup, two-roads]
      story: An older company had ended there in a ring, facing outward, and its champion was still holding something.

    cisterns:
      name: Cisterns
      prize: nest
      objectives: [seal-the-breaches, demolition, establish-perimeter]
      story: The tanks had been drained, and what filled them now moved when a lamp was turned on it.
    gardens:
      name: Hanging Gardens
      prize: nest
      objectives: [raid, demolition, blackout]
      story: The vines had outlived the gardeners, and the enemy mustered under the leaves.
    reactor-well:
      name: Reactor Well
      prize: nest
      objectives: [demolition, two-keys, descent]
      story: It was the warmest place on the deck, and the enemy lay round the casing in heaps.
    cold-hold:
      name: Cold Hold
      prize: nest
      objectives: [raid, seal-the-breaches, two-roads]
      story: The manifest said grain, but the frost on the crates had been clawed from the inside.

    bridge:
      name: The Bridge
      prize: news
      objectives: [download, hold-out, breakthrough]
      story: The ship's eyes had watched every corridor since the day it fell, with nobody to tell.
    scriptorium:
      name: Scriptorium
      prize: news
      objectives: [needle, retrieval, download]
      story: The last clerk alive had written down all that he heard through the wall, with the times.
    augur-dome:
      name: Augur Dome
      prize: news
      objectives: [descent, download, two-keys]
      story: Its instruments had been built to study stars, and could be turned inward.
    trophy-hall:
      name: Trophy Hall
      prize: news
      objectives: [escape, stretcher, regroup, raid]
      story: Something had been arranging helmets there by size, and a thing with habits can be hunted.

    apothecarion:
      name: Apothecarion
      prize: surgery
      objectives: [stretcher, hold-out, retrieval]
      story: The surgical engines had kept their knives clean, and turned hopefully toward any footstep.
    gene-bank:
      name: Gene Bank
      prize: surgery
      objectives: [needle, raid, seal-the-breaches]
      story: Behind three frozen doors was blood enough for a regiment.
    plague-wards:
      name: Plague Wards
      prize: surgery
      objectives: [establish-perimeter, seal-the-breaches, escape]
      story: The wards had been sealed with the doctors inside, and their stores had never been touched.
    pilgrim-deck:
      name: Pilgrim Deck
      prize: surgery
      objectives: [two-roads, breakthrough, regroup]
      story: Ten thousand sick had been travelling to a cure, and the hospice that nursed them was still stocked.

    vox-spire:
      name: Vox Spire
      prize: relay
      objectives: [descent, download, hold-out]
      story: From its mast a whisper would carry to every deck.
    gun-deck:
      name: Gun Deck
      prize: relay
      objectives: [breakthrough, two-roads, demolition]
      story: The gunners' telephones ran the length of the hulk, and some of them were ringing.
    choir-loft:
      name: Choir Loft
      prize: relay
      objectives: [blackout, escape, regroup]
      story: The astropaths were long dead, but their wires still sang, and drowned every order.
    switch-house:
      name: Switch House
      prize: relay
      objectives: [two-keys, blackout, establish-perimeter]
      story: Every signal aboard passed through that room, and most of them stopped there.

  prizes:
    recruits:
      name: Recruits
      recruits: true
      danger: low
      price: {name: Unanswered call, lasts: mission, command: -1}
    relic:
      name: Relic
      relic: true
      price: {name: Stolen relic, lasts: leader, leader_dice: 1}
    nest:
      name: Sealed nest
      danger: high
      gives: {name: Sealed nest, blips: -2}
      price: {name: Open nest, blips: 1}
    news:
      name: Leader's trail
      gives: {name: Known habits, lasts: leader, blips: -2, leader_ap: -1}
      price: {name: Cold trail, lasts: leader, blips: 1}
    surgery:
      name: Surgery
      danger: low
      heals: true
      gives: {name: Surgeons, saves: 1}
      price: {name: No dressings, lasts: mission, saves: -1}
    relay:
      name: Vox relay
      danger: high
      gives: {name: Clear signal, command: 1}
      price: {name: Static, lasts: mission, command: -1}

  relics:
    saints-eye: {name: The Saint's Eye, role: gun, aim: 1}
    widowmaker: {name: Widowmaker, assault: 2, parries: 1}
    pilgrims-greaves: {name: The Pilgrim's Greaves, ap: 1, actions: {back: -1}}
    first-banner: {name: The First Banner, ap: 1, assault: 1, dice: 1}
    vigil: {name: The Lamp of Vigil, role: gun, aim: 1, actions: {overwatch: -1}}
    martyrs-gauntlet: {name: The Martyr's Gauntlet, assault: 1, dice: 2}

  advances:
    swift: {name: Swift, ap: 1}
    duellist: {name: Duellist, assault: 1}
    brawler: {name: Brawler, dice: 1}
    fencer: {name: Fencer, role: blade, parries: 1}
    watchful: {name: Watchful, role: gun, actions: {overwatch: -1}}
    sure-footed: {name: Sure-footed, actions: {back: -1}}
    tactician: {name: Tactician, role: leader, command: 1}
    fuel-hoarder: {name: Fuel Hoarder, role: fire, reloads: 1}
    belt-hoarder: {name: Belt Hoarder, role: heavy, reloads: 1}

  wounds:
    limping: {name: Limping, ap: -1}
    broken-arm: {name: Broken arm, assault: -2}
    cracked-spine: {name: Wrenched back, assault: -1, actions: {back: 1}}

  defeat: {name: Lost ground, blips: 1}
  mourning: {name: Mourning, lasts: mission, command: -2}
  oath: {name: Oath of Vengeance, assault: 1}

  answers:
    shadows: {name: Hugging shadows, role: gun, range: 8}
    scorched: {name: Fire-hardened, role: fire, aim: -1}
    scattering: {name: Scattering, role: heavy, aim: -1}
    feints: {name: Learned feints, role: blade, assault: -1}

  leader_twist: the-old-one
  leaders:
    old-hunger:
      name: Old Hunger
      armies: [genestealers, hybrids, mutants, tyranids]
      story: The crew had named it in their last log, and it had been growing ever since.
    the-pale-abbot:
      name: The Pale Abbot
      armies: [genestealers, hybrids, mutants]
      dice: 5
      ap: 5
      story: It was white with age, and the others bowed as it went by.
    knock-twice:
      name: Knock-Twice
      armies: [genestealers, hybrids, mutants, tyranids]
      ap: 7
      story: It had learned how a friend asks for a door to be opened.
    mother-of-keys:
      name: Mother-of-Keys
      armies: [genestealers, hybrids, tyranids]
      story: The tags of three dead companies had grown into its hide, and chimed as it ran.
    longshanks:
      name: Longshanks
      armies: [genestealers, mutants, tyranids]
      ap: 8
      dice: 3
      story: No picture had ever caught the whole of it.
    the-tithe-taker:
      name: The Tithe-Taker
      armies: [genestealers, hybrids, mutants, tyranids]
      dice: 5
      story: From every party that came aboard, it had taken the one who gave the orders.
    gutrek:
      name: Gutrek Ironjaw
      armies: [orks]
      story: He had won the hulk in a fight, and was hoping for another.
    skarfang:
      name: Boss Skarfang
      armies: [orks]
      dice: 5
      ap: 5
      story: He was made of the best parts of his rivals' armour, and some of his rivals.
    the-castellan:
      name: The Castellan
      story: Nobody knew who had given the order to hold the hulk, but it was still being obeyed.
    the-smiling-one:
      name: The Smiling One
      story: Those who had been let go all remembered the same courtesy.
    ninth-of-nine:
      name: Ninth-of-Nine
      story: Eight others had once shared the command of the hulk.

  # What becomes of the leader: when killed in play, when its side loses, and when its side wins.
  hurt:
    lamed: {name: Lamed, lasts: leader, leader_ap: -1, blips: -1}
    maimed: {name: Maimed, lasts: leader, leader_dice: -1, blips: -1}
    half-blind: {name: Half-blind, lasts: leader, leader_ap: -1, leader_dice: -1}
  driven_off:
    wary: {name: Wary, lasts: leader, leader_ap: 1, blips: -1}
    enraged: {name: Enraged, lasts: leader, leader_dice: 1, blips: -1}
  triumphant:
    feared: {name: Feared, lasts: leader, command: -1}
    followed: {name: Followed, lasts: leader, blips: 1}
    emboldened: {name: Emboldened, lasts: leader, leader_ap: 1, leader_dice: 1}
