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
titles: [Hold the Line, Not One Step, The Tide Comes In, Backs to the Airlock, Thus Far,
         The Night Watch, Two Doors Behind Us, Stand To, The Weir, None Shall Pass,
         "The {{ adjective }} Watch"]
story: ["{{ @defend-perimeter.reason }} {{ @defend-perimeter.task }}"]
