# No more than every box holds: two Sergeants, a flamer and five storm bolters.
army: terminators
squads:
  - {models: [sergeant, flamer, 2 storm-bolter]}
  - {models: [sergeant, 3 storm-bolter]}
