army: traitors
chapter: Death Guard
colours: [olive, bone]
squads:
  - name: Pestilato
    names: [Pestilato]
    models: [captain, 2 assault-cannon, flamer, 3 storm-bolter]
  - name: Bubonicus
    names: [Bubonicus]
    models: [sergeant, assault-cannon, flamer, 4 storm-bolter]
  - {name: Brother Jacques, names: [Jacques], models: [storm-bolter]}
