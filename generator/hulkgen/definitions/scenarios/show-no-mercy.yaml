name: Show No Mercy
summary: "Three players: Traitors and Dark Eldar race for a relic among Genestealers."
named: true
draws: true
board: show-no-mercy
sides:
  - id: traitors
    name: Traitors
    army: traitors
    points: 40
    only: true
    limits:
      - {count: rank, of: [sergeant, captain], least: 4, most: 4}
      - {count: rank, of: [captain], most: 1}
      - {count: rank, of: [dreadnought], most: 0}
  - {id: dark-eldar, army: dark-eldar, points: 20, only: true}
  - id: stealers
    army: genestealers
    only: true
    blips: {start: 2, per_turn: 2, schedule: [{from_turn: 13, per_turn: 1}], cup: numbered}
deployment:
  traitors: {split: true}
story:
  - >-
    The {{ hulk }} is broadcasting one ancient recording, over and over, louder than the two suns it circles.
    The powers of Chaos have wanted the original for forty thousand years, and have sent Terminators to
    fetch it. A passing Dark Eldar raider has heard it too. The Genestealers have no ear for music.
victory:
  - {side: traitors, when: carry, prize: relic}
  - {side: dark-eldar, when: carry, prize: relic}
  - {side: stealers, when: wipe-out}
  - {side: traitors, when: destroy, features: relic, draw: true}
  - {side: dark-eldar, when: destroy, features: relic, draw: true}
rules:
  - name: take-the-relic
    topic: objective
    text: >-
      The Traitors and the Dark Eldar each want to carry the relic off the board. The Genestealers want
      them all dead, and ignore the relic.
  - name: deploy-seventeen
    topic: deployment
    title: Traitors
    with: {side: traitors, squares: 17, lost_after_turn: 6}
    text: >-
      Set up on the {{ squares }} marked squares of areas {{ sides.traitors.zones|listed }}. Only when those
      are full may the rest wait off the board. Any still waiting after their turn {{ lost_after_turn }} are lost.
  - name: arrive-late
    topic: deployment
    title: Dark Eldar
    with: {side: dark-eldar, first_turn: 7}
    text: >-
      They arrive behind the Traitors when the Genestealers' turn {{ first_turn - 1 }} ends, and are lined up
      outside entries {{ sides["dark-eldar"].entries|listed }}. They may wait there as long as they like.
      Traitors may stand on those entries, but Genestealers may not†.
  - name: enter
  - name: turn-order
    title: Order of play
    with: {first_turn: 7}
    text: >-
      Traitors, then Genestealers. From turn {{ first_turn }}: Traitors, Dark Eldar, Genestealers.
    track:
      label: Turn
      boxes: ["1", "2", "3", "4", "5", "6", 7 Eldar, "8", "9", "10", "11", "12", 13 one blip]
  - name: carry-relic
    title: The relic
    with: {ap: 1}
    text: >-
      A Traitor or Dark Eldar on its square picks it up for {{ ap }} AP. Putting it down, or handing it to a
      model next to the bearer, costs the same. Only a vortex can destroy it.
  - name: run-the-gauntlet
    title: Getting away
    text: >-
      Only the bearer may leave, by entry {{ sides["dark-eldar"].entries|listed("or") }}. If Dark Eldar are
      waiting there, a Traitor may move and fire at one as he goes, and then one of them may shoot or
      assault him. If he dies, the relic drops on the last square of the board.
  - name: relic-escapes
    topic: victory
    text: >-
      The side whose model gets away with the relic wins. The Genestealers win if it stays aboard. If a
      vortex swallows it, the game is drawn.
