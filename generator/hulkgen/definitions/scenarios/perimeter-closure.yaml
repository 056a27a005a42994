name: Perimeter Closure
summary: "Expunge, part 2: seal all four entries."
named: true
aboard_hulk: false
draws: true
board: perimeter-closure
sides:
  - id: marines
    army: power-armour
    points: 13
    only: true
    favours: [numbers]
    leaders: [Julinon]
    rules: [crack-terminus]
    limits: [{count: rank, of: [sergeant], least: 1, most: 1}]
  - {id: stealers, army: genestealers, only: true, blips: {start: 2, per_turn: 1}}
story:
  - >-
    Lenja's fight has drawn the brood away, and Sergeant Julinon has blasted in behind it. Four ways lead
    up from the levels below. No more Marines can land until he has shut them, and the Genestealers have
    begun to turn round.
victory:
  - {side: marines, when: secure, count: 4, nearest: false}
  - {side: marines, when: secure, count: 3, nearest: false, draw: true}
rules:
  - name: secure-all
    text: The Marines must secure all {{ entries|length }} entries, {{ entries|listed }}.
  - name: deploy-marked
  - name: enter
  - name: secure-entries
  - name: no-ambush
  - name: entries-sealed
    topic: victory
    text: >-
      The Marines win by securing all {{ win }} entries. With {{ draw }} it is a draw. With fewer, the Genestealers win.
