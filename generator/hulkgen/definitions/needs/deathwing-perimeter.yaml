like: deathwing
# If they are further, Marines do best to creep until the blips run out, which takes over 20 turns.
measures:
  - measure: in-reach
    text: Four entries lie within 21 steps of where the Marines land
    start: {deployment: marines}
    goal: {entries: stealers}
    within: 21
    least: 4
