name: Denzark's Hammer
summary: Twenty Marines in power armour seize an ore tug's bridge.
named: true
aboard_hulk: false
board: denzarks-hammer
sides:
  - id: marines
    army: power-armour
    only: true
    force: denzarks-hammer
    points: 20
    timer_seconds: 210
  - {id: stealers, army: genestealers, only: true, blips: {start: 2, per_turn: 1}}
story:
  - >-
    Eureka is lost to the Genestealers, and Commander Denzark has twenty Ultramarines with which to take
    back a planet. But an ore tug is coming into orbit with three kilometres of rock on its nose. If his
    men can take the bridge and cut the infested crew quarters loose, he means to drop the rest.
victory:
  - {side: stealers, when: destroy, features: controls}
  - {side: marines, when: wipe-out}
rules:
  - name: take-the-bridge
    topic: objective
    text: The Marines must reach the bridge and jettison the crew module, then hold the bridge.
  - name: deploy-one-squad-each
    topic: deployment
    title: Marines
    text: One whole squad sets up in each of the airlocks, {{ sides.marines.zones|listed }}. They move first.
  - name: enter
  - name: jettison
    title: Jettison
    with: {ap: 4}
    text: >-
      A Marine anywhere on the bridge can do it for {{ ap }} AP, command points included. From then on no
      more blips arrive.
  - name: wreck-controls
    title: The controls
    with: {score: 6}
    text: >-
      Only after the jettison, a Genestealer on the bridge may attack the marked wall that faces the
      door, as it would a door. A {{ score }} wrecks the controls.
  - name: commander-watching
    title: Denzark is watching
    with: {seconds: 210}
    text: The turn starts at {{ seconds|clock }}, and falls by 0:30 for each Sergeant lost.
  - name: advanced-game
    title: Advanced game
    with: {per_turn: 2}
    text: >-
      {% if sides.stealers.per_turn < per_turn %}If the Marines find it too easy, the Genestealers take
      {{ per_turn }} blips a turn. That game prints as the scenario denzarks-hammer-advanced.{% endif %}
  - name: bridge-held
    topic: victory
    text: >-
      The Marines win when the module is gone and no Genestealer is left. The Genestealers win by
      preventing the jettison, or by wrecking the controls after it.
