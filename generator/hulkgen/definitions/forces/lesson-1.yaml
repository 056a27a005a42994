army: terminators
squads:
  - {models: [5 storm-bolter]}
