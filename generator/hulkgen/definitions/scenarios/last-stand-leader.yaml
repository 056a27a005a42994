like: last-stand-passage
name: "Cloud Runner's Last Stand: the Leader"
summary: "Solo, board 10: kill the Genestealer leader in its lair."
board: last-stand-leader
titles: [The Heart of the Brood, The Last Door, A Fitting Death]
story: ["{{ @last-stand.lair }}"]
victory:
  - {side: marines, when: slay, features: leader}
rules:
  - name: kill-the-leader
    topic: objective
    text: Reach the leader's room, and kill the Genestealer leader in its lair.
  - name: deploy-marked
  - name: enter
  - name: lair
    topic: deployment
    title: The lair
    with: {blips: 3}
    text: The leader and {{ blips }} blips start on their marked corners. They attack as soon as you move.
  - name: leader
    title: The leader
    with: {ap: 9, dice: 4}
    text: >-
      It has {{ ap }} AP and rolls {{ dice }} dice in close assault. It moves as the others do, but only after
      all of them.
  - name: secure-entries
  - name: ambush
    text: An ambush blip comes only when the reinforcement die says so.
  - name: leader-dead
    topic: victory
    text: You win as soon as the leader dies. If the last Marine dies first, the run is graded by its kills.
