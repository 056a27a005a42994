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
titles: [First Contact, Eyes in the Dark, What the Scanner Missed, A Look Inside, "The {{ adjective }} Signal"]
story:
  - The scanners have found life aboard, but cannot say what kind. The {{ us }} are to go and look, and to come back able to tell it.
  - No fleet will be risked on a rumour. A handful of {{ us }} must see the enemy for themselves and bring the news home.
  - The {{ us }} have been sent to count the enemy, not to fight it. The teleport crew has orders to keep its hands on the levers.
  - Three probes went in, and each sent back the same few seconds of picture. The {{ us }} are to find out what came next.
