name: Reconnaissance
summary: Find out what is aboard, then teleport home with at most one dead.
board: deathwing
sides:
  - {id: marines, army: terminators, favours: [firepower]}
  - {id: stealers, army: genestealers, blips: {rolled: true, ambush: 4}}
victory:
  - {side: marines, when: withdraw}
  - {side: stealers, when: kill, count: 2}
rules:
  - name: sight-and-leave
  - name: deploy-corridors
  - name: enter
  - {name: teleport-out, with: {after_models: 5}}
  - name: no-securing
  - name: ambush
  - name: lose-few
titles: [First Contact, Eyes in the Dark, What the Scanner Missed, A Look Inside, Look and Live,
         Bait, Witness, Count Them, A Lamp Held Up, Only to See, "The {{ adjective }} Signal"]
story: ["{{ @reconnaissance.reason }} {{ @reconnaissance.task }}"]
