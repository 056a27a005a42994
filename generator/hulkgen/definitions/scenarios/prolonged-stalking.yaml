name: Prolonged Stalking
summary: "Expunge, part 3: two squads against thirty blips, to the last model."
named: true
aboard_hulk: false
board: prolonged-stalking
sides:
  - id: marines
    army: power-armour
    points: 24
    only: true
    favours: [firepower]
    leaders: [Brayden, Tuscarny]
    rules: [crack-terminus]
    limits: [{count: rank, of: [sergeant], least: 2, most: 2}]
  - id: stealers
    army: genestealers
    only: true
    blips: {start: 2, per_turn: 2, total: 30, ambush: null}
story:
  - >-
    The ground floor is held, and Sergeants Brayden and Tuscarny have dropped into the dark below it to
    learn how much of the brood is left. There is not much. What there is has had a long time to choose
    its hiding places, and is in no hurry.
victory:
  - {side: stealers, when: wipe-out}
  - {side: marines, when: wipe-out}
rules:
  - name: kill-them-all
    topic: objective
    text: Each side must wipe out the other.
  - name: deploy-brayden
    topic: deployment
    title: Marines
    text: >-
      Set up by squads in rooms {{ sides.marines.zones|listed }}, and move first. The first Sergeant,
      Brayden, and his squad take room {{ sides.marines.zones[0] }}, which has four ways out.
  - name: enter
  - name: secure-entries
    text: >-
      The Marines can secure entries. Blips lost behind one still count toward the total. Ambushes go
      on even when every entry is shut.
  - {name: ambush, with: {counted: true}}
  - name: last-alive
    topic: victory
    text: The side with the last living model wins. If nobody is left at all, the Genestealers win.
