# Each is printed when the board has a feature or door of that kind, or that style, or several decks.

cryo-tank:
  topic: reference
  title: Cryogenic tanks
  text: >-
    Attack them as you would a door, and turn the counter over when they are destroyed. Whole or
    wrecked, they block movement and sight.

crate:
  topic: reference
  title: Crates
  text: >-
    They block movement and sight, and cannot be shifted. Attack one as you would a door; a flamer
    also wrecks each crate in its section on a 6. A wrecked crate becomes rubble.

rubble:
  topic: reference
  title: Rubble
  text: >-
    Entering it costs 1 more AP. It does not block sight, and cannot be cleared. When a storm bolter or
    cannon hits a target in or behind rubble, roll a D6 for each such square: a 5 or 6 stops the shot.
    Rubble passed on a diagonal counts only if the other side is blocked too.

bulkhead:
  topic: reference
  title: Bulkheads
  text: >-
    A shut door that never opens. A chain fist cuts through for 2 AP, and a close assault breaks it on
    6 or more, with bonuses. So does a 6 from a single cannon burst, or 5+ from a hammer, flamer or
    cannon that explodes. Full auto, flames and grenades do nothing.

chute:
  topic: reference
  title: Disposal chute
  text: >-
    Its hatch cannot be opened, only destroyed like a door. Until then, one enemy at a time may follow
    a model in and attack it. Once the hatch is gone, a model that jumps is safe and leaves the game
    for good. A Genestealer that goes down is dead, and counts as a kill.

ladder:
  topic: reference
  title: Ladders
  text: >-
    Any model or blip climbs up or down for 2 AP, and then faces as it likes. A ladder blocks neither
    movement nor sight, and nobody slips on it, but a model may jump down as if it were a pitfall. It
    can be attacked like a door, though storm bolters and cannons cannot harm it.

pitfall:
  topic: reference
  title: Pitfalls
  text: >-
    A Marine who steps on one falls on a 1, and can never climb one. Genestealers and blips never slip,
    and climb up for 3 AP. Jumping down is free if declared on stepping in, and otherwise costs 1 AP. A
    model that lands on another pitfall falls again.

decks:
  topic: reference
  title: Between decks
  text: >-
    A model on a hole sees, and can shoot at, the square at its other end. One beside it also sees the
    next square straight beyond, unless a model stands in the hole.
    Overwatch works through it. Flames stay on
    the deck they hit, and a grenade aimed at a hole drops through on 1-2. Only Genestealers can attack
    up or down in close assault: a Marine cannot hurt one, but if he lives he may step one square
    forward or back for free. A blip at a hole may put its models on the other deck. A prone Marine
    sees nothing, fights at −1 without harming his attacker, and stands up for 2 AP or by winning.
  table:
    title: A Marine falls or jumps
    columns: [Onto, D6, Result]
    rows:
      - [An empty square, 1-4, "He is prone. On 5-6 he stays upright, facing any way."]
      - [A Genestealer, 1-2, "It is crushed. On 3-6 it steps aside, or dies if it cannot."]
      - [A Marine, 1-3, "The one below dies. On 4-6 he is knocked prone into a free square beside, or dies if there is none."]

hive:
  topic: reference
  title: Hive ship
  text: >-
    There are no sections: whatever would fill one covers the target square and the 8 around it, a 3×3
    area. Grenades of that kind are thrown 3 to 8 squares. A Carnifex takes up only one square here.

sphincter:
  topic: reference
  title: Sphincter doors
  text: >-
    One is open while any model stands in it or next to it, and shut otherwise. When shut it blocks the
    boarders' sight, but not that of Tyranids and Genestealers: it opens for their shot, which
    overwatch or command points may answer, and shuts again. Flames spread through one that opens.

acid-cell:
  topic: reference
  title: Acid blobs
  text: >-
    A blob can be taken in place of a blip, with three in play at most. It starts on an acid cell more
    than 6 squares from every enemy, and moves as a blip with 6 AP. For 1 AP it moves onto any model,
    friend or foe, and both are removed. Any area effect kills a blob outright, and nothing else can.
