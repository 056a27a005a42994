name: Establish a Perimeter
summary: Secure the four entries nearest to where the Marines land.
board: deathwing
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
titles: [Beachhead, Shut the Doors, A Foothold in Hell, The Breach, "The {{ adjective }} Threshold"]
story:
  - The boarding torpedoes have bitten deep. Before anyone else can follow, the {{ us }} must shut every way that leads to the breach.
  - An assault needs somewhere to stand. The {{ us }} are to take the first few corridors and weld the doors behind the enemy.
  - The main force is waiting outside the hull, blind and in the open. It stays there until the {{ us }} have sealed a landing ground.
  - The noise of the breach has carried to every deck. The {{ us }} have minutes to close the nearest hatches.
