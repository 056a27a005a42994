targets:
  broodlord: {name: Broodlord, like: genestealer, hits: 2 inferred}

rules:
  timer:
    text: >-
      After 3:00†, finish the action in hand†. Other AP are lost, but command points are kept.
  shooting:
    text: >-
      Models see the front 180° and fire into the front 90°; shut doors block sight. Any die that
      reaches the score kills. Move: the shot comes free with a step.
  sustained-overwatch:
    title: Sustained fire
    text: >-
      After a miss, +1† at the same target while he stands still. It does not build up.
  brief-overwatch:
    title: Overwatch
    replaces: overwatch
    text: >-
      Fire free after each enemy action within 12 squares in the fire arc, even an assault on a
      friend, until he acts or is assaulted, or the turn ends†. Sustained fire counts†. A double
      jams a storm bolter until his next turn†; for 1 AP he clears it and watches again†.
  guard:
    title: Guard
    ap: 2 inferred
    text: >-
      In place of overwatch†. Until he acts or the turn ends, he may roll a die of his again in each
      close assault, after any parry.
  answer-first:
    title: Command points
    replaces: command-points
    text: >-
      Draw 1–6 in secret to start a turn, as extra AP. When any Marine sees an enemy act, any one may
      answer with one action†; overwatch then fires for the others.
  second-draw:
    title: Second draw
    text: While a Sergeant lives, command points may be drawn again†. That draw stands.
  solid-blips:
    title: Blips
    replaces: blips
    text: >-
      6 AP, at 1 a square. They block sight†. Three wait at an entry at most, with any number of
      models†, and new ones wait a turn if an enemy is within 6 squares.
  burning-squares:
    title: Flames
    replaces: fire
    text: >-
      Fire while halted. The flames block sight and movement until the end of the enemy's turn. A
      survivor may move, but is rolled for on each burning square that it enters†.
  first-lesson:
    text: This game has no overwatch, guard, command points, timer or Broodlord.
    drops: [overwatch, brief-overwatch, guard, command-points, answer-first, timer, broodlord]
  second-lesson:
    text: This game has no guard, timer or Broodlord.
    drops: [guard, timer, broodlord]
