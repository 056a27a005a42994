# The box alone is 30 points, which could not outlast 125 blips. So three Marines share a miniature.
force: {points: 90}
to_a_miniature: 3

flags:
  - id: magi-awake
    text: The Marines have 3 fewer command points a turn (never under 0) and half their psi points.
    seconds: 0  # The sand-glass cannot be shortened.
