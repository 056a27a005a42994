like: deathwing
measures:
  - measure: past-one-square
    text: Holding one square cannot seal the corridors, whichever four entries are secured
    start: {entries: stealers}
    goal: {deployment: marines}
    secured: 4
    least: 1
