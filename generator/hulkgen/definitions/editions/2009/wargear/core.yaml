targets:
  broodlord: {name: Broodlord, like: genestealer, hits: 2 inferred}

rules:
  shooting:
    text: >-
      Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that
      reaches the score kills. Move: the shot comes free with a step. Section: roll for everything
      in it, blips too.
  sustained-overwatch:
    title: Sustained fire
    text: >-
      After a miss, further shots at the same target have +1† while he stands still, on overwatch
      too†. It does not build up.
  brief-overwatch:
    title: Overwatch
    replaces: overwatch
    text: >-
      In the enemy's turn, fire free after each action within 12 squares in the fire arc. It lasts
      until he acts, jams or is assaulted, or the turn ends†. A storm bolter jams on a double. For
      1 AP he clears it and is on overwatch again†; if not, it is clear by his next turn†.
  guard:
    title: Guard
    ap: 2 inferred
    text: >-
      2† AP. Until he acts or the turn ends, he may roll one of his dice again in each close assault,
      after any parry. He cannot be on overwatch as well.
  answer-first:
    title: Command points
    replaces: command-points
    text: >-
      Draw 1–6 in secret each turn. Each is an extra AP for any model. When any Marine sees an enemy
      act, any one Marine may answer with one action†; overwatch then fires for the others.
  second-draw:
    title: Second draw
    text: >-
      While a Sergeant lives, the command points may be drawn again once a turn†. The second draw
      stands.
  solid-blips:
    title: Blips
    replaces: blips
    text: >-
      6 AP, at 1 a square. A blip blocks sight†, and turns into models when it is seen. At most three
      blips wait at an entry, with any number of models†. New ones wait a turn if an enemy is within
      6 squares.
  burning-squares:
    title: Flames
    replaces: fire
    text: >-
      Fire while halted. The flames block sight and movement until the end of the enemy's turn. A
      survivor may move within the section or leave it, but is rolled for again on each burning
      square that it enters†.
  first-lesson:
    text: This game has no overwatch, guard, command points, timer or Broodlord.
    drops: [overwatch, brief-overwatch, guard, command-points, answer-first, timer, broodlord]
  second-lesson:
    text: This game has no guard, timer or Broodlord.
    drops: [guard, timer, broodlord]
