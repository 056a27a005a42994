name: Defend the Perimeter
summary: Deploy anywhere, and keep the enemy out of both corridors.
board: deathwing-defence
sides:
  - {id: marines, army: terminators, favours: [firepower]}
  - {id: stealers, army: genestealers, blips: {rolled: true, extra: 10}}
victory:
  - {side: stealers, when: reach, zones: deployment}
  - {side: marines, when: wipe-out}
rules:
  - name: hold-corridors
  - name: deploy-anywhere
  - {name: start-secured, with: {count: 4}}
  - name: enter
  - name: no-ambush
  - name: corridors-held
titles: [Hold the Line, Not One Step, The Tide Comes In, Backs to the Airlock, "The {{ adjective }} Watch"]
story:
  - The landing ground is won, and the {{ them }} want it back. If one of them gets through, the wounded and the stores behind the line are lost.
  - For an hour there has been no sound at all. The {{ us }} have used it to choose their corners, for the counter-attack is certain.
  - Reinforcements are on their way, and the {{ them }} know it. Everything they have is coming for the two corridors that lead to the boats.
  - The perimeter is a few welded hatches and a thin line of {{ us }}. Tonight it has to be enough.
