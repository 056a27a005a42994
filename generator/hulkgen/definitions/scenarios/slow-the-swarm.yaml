name: Slow the Swarm
summary: Power armour Marines must kill forty Tyranids before one gets past.
named: true
board: slow-the-swarm
sides:
  - id: marines
    army: power-armour
    points: 18
    only: true
    favours: [firepower]
    rules: [crack-terminus]
  - id: tyranids
    army: tyranids
    only: true
    blips: {per_turn: 5, cup: expanded, letters: slow-the-swarm}
story:
  - >-
    These Marines went further into the {{ hulk }} than anyone, and are the first to meet what is coming the
    other way. The Terminators behind them are still strung out on the march. They need a few more minutes,
    and the minutes can only be bought here.
victory:
  - {side: marines, when: kill, count: 40}
  - {side: tyranids, when: leave, count: 1}
rules:
  - name: hold-the-exits
    topic: objective
    text: The Marines must kill {{ kills }} creatures before a single one leaves by an exit.
  - name: deploy-marked
  - name: enter
  - name: no-waiting
    title: The rush
    text: >-
      Each blip of a turn goes to a different entry, and must come on that turn, however near the Marines
      are. One that cannot, because of flames, is lost and is not a kill.
  - name: no-ambush
  - name: kill-count
    topic: victory
    text: The Marines win at once on kill number {{ kills }}. The Tyranids win at once when a creature leaves by an exit.
    track: {label: Kills, boxes: 40}
