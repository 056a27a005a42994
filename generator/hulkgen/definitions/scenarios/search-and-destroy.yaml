name: Search and Destroy
summary: Secure every entry, or kill everything that comes through them.
board: deathwing
sides:
  - {id: marines, army: terminators, favours: [firepower, numbers]}
  - {id: stealers, army: genestealers, blips: {rolled: true, ambush: 4}}
victory:
  - {side: marines, when: secure}
  - {side: marines, when: wipe-out}
  - {side: stealers, when: wipe-out}
rules:
  - name: secure-all
  - name: deploy-corridors
  - name: enter
  - name: secure-entries
  - name: ambush
  - name: cleared-or-dead
titles: [Room by Room, Leave Nothing Living, The Cleansing, To the Last Hatch, "The {{ adjective }} Purge"]
story:
  - The time for probing is over. The {{ us }} are to clear this deck room by room, and seal it so that it stays clear.
  - What is left of the {{ them }} has gone to ground here. They have nowhere to run, and will not try to.
  - The salvage crews will not come aboard while one enemy lives. The {{ us }} have been told to take as long as it takes.
  - This is the last deck that the {{ them }} hold. Either every hatch on it is shut, or everything behind them dies.
