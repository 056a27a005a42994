name: Establish a Perimeter
summary: Secure the four entries nearest to where the Marines land.
board: deathwing-perimeter
sides:
  - {id: marines, army: terminators, favours: [numbers, speed]}
  - {id: stealers, army: genestealers, blips: {rolled: true, ambush: 4}}
victory:
  - {side: marines, when: secure, count: 4}
rules:
  - name: secure-nearest
  - name: deploy-corridors
  - name: enter
  - name: secure-entries
  - name: ambush
  - {name: goal-or-loss, with: {goal: the last of those entries is secured}}
titles: [Beachhead, Shut the Doors, A Foothold in Hell, The Breach, Four Doors, Ten Yards of Floor,
         Somewhere to Stand, First Ground, Weld and Pray, The Wedge,
         "The {{ adjective }} Threshold"]
story: ["{{ @establish-perimeter.reason }} {{ @establish-perimeter.task }}"]
