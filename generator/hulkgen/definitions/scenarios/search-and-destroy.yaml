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
titles: [Room by Room, Leave Nothing Living, The Cleansing, To the Last Hatch, No Prisoners,
         Every Corner, The Long Sweep, Until It Is Quiet, Burn the Nest, A Clean Deck,
         "The {{ adjective }} Purge"]
story: ["{{ @search-and-destroy.reason }} {{ @search-and-destroy.task }}"]
