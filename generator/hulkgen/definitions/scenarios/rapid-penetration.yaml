name: Rapid Penetration
summary: "Expunge, part 1: get four Marines out through the far exit."
named: true
aboard_hulk: false
draws: true
board: rapid-penetration
sides:
  - id: marines
    army: power-armour
    points: 12
    only: true
    favours: [speed, numbers]
    leaders: [Lenja]
    rules: [crack-terminus]
    limits: [{count: rank, of: [sergeant], least: 1, most: 1}]
  - {id: stealers, army: genestealers, only: true, blips: {start: 2, per_turn: 1}}
story:
  - >-
    Sergeant Lenja was sent to look over a deserted outpost after the locals complained of nightmares. The
    nightmares are now between his squad and the door it came in by. Other Marines have broken into the
    next sector, and the only way to live is to reach them.
victory:
  - {side: marines, when: leave, count: 4}
  - {side: marines, when: leave, count: 2, draw: true}
rules:
  - name: reach-exit
    topic: objective
    text: The Marines must get {{ needed }} of their number off the board by the exit.
  - name: deploy-marked
  - name: enter
  - name: start-apart
    topic: deployment
    text: The two starting blips go to different entries.
  - name: no-securing
  - name: no-ambush
  - name: exits-made
    topic: victory
    text: >-
      The Marines win if {{ win }} leave by the exit. With {{ draw }} or {{ win - 1 }} it is a draw. With
      fewer, the Genestealers win.
    track: {label: Marines out, boxes: ["1", 2 draw, 3 draw, 4 win]}
