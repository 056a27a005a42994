squads:
  - {models: [sword-sergeant, flamer, 2 storm-bolter]}
  - {models: [hammer-sergeant, 3 storm-bolter]}
