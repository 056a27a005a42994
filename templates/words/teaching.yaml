# The pages of `hulkgen book --teaching`.
title: First Boarding
kicker: Teach a friend
strap: Three short games for the {{ edition }} of Space Hulk
lesson: "Game {{ number }}"
lesson-of: "Game {{ number }}  ·  {{ title }}"
afterwards: For every game after these

new: What is new
first: How to play
strap-of-sheet: A reminder. Your rulebook decides.
teacher: For the teacher
rules: New rules
first-rules: The rules

start: To begin
show: Show one thing
point: What it teaches

lesson-1-start: >-
  Give the goal, then let your friend spend one Marine's 4 action points (AP). Explain each other
  rule when it comes up.
lesson-1-show: Turn over your first blip in the open, and say that it could have been one, two or three.
lesson-1-point: >-
  Genestealers win most close assaults, so shoot them down a long corridor. Let moves be taken back.

lesson-2-start: >-
  Before the first turn ends, ask whether every way in is watched. Keep the command points face
  up, this once.
lesson-2-show: >-
  When a storm bolter jams, stop. A command point that was saved can clear it before you come closer.
lesson-2-point: >-
  A Marine who keeps 2 AP for overwatch is hard to reach. The flamer shuts a corridor for a turn.

lesson-3-start: Play the first turn with no timer, then use it. The command points are now secret.
lesson-3-show: Point out the entry nearest to each squad, and what securing it would spare them.
lesson-3-point: >-
  Some Marines must stand and watch, so that others can run. Afterwards, change sides and play again.
