squads:
  - {models: [sword-sergeant, flamer, 3 storm-bolter]}
