army: terminators
squads:
  - {models: [sergeant, flamer, 3 storm-bolter]}
