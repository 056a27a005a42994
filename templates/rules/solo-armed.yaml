# House rules for an enemy with guns, in place of the steps of the same name in solo.yaml.

solo-move:
  topic: solo
  title: Move and fight
  text: >-
    Take the {{ them }} one at a time, the one nearest to any of the {{ us }} first. Each does the first
    thing in the table that applies, again and again until its AP are spent. It takes any shot that comes free
    with a step, clears a jam or reloads when it must, and spends no command points.
  table:
    title: What each one does†
    columns: [If, Then]
    rows:
      - - It can reach and attack a foe this turn, and it has no gun that can harm him, or more assault dice plus bonus than he has
        - "Charge: it takes the shortest way, and attacks."
      - - It has a shot that can harm a foe, or can get one by turning on the spot
        - "Shoot: it fires at the nearest, but never with a blast that could harm a friend."
      - - It has a gun that can harm a foe, but its next step would enter an overwatch arc with no AP left to shoot
        - "Take cover: it stops, and goes on overwatch if it can."
      - - None of these
        - "Advance: it steps toward the nearest foe."
