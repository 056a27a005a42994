items:
  storm-bolter:
    rules: [sustained-overwatch]
    shots: {shot: {sustained: 1 inferred}}
  flamer:
    rules: [fire, burning-squares]
  assault-cannon:
    rules: [sustained-overwatch, reloading, hot-reload]
    text: >-
      It never jams. Full auto spends 5 shots and rolls against everything in sight, friends and
      doors too, and against whatever each kill uncovers. It is a first-edition rule: leave it out if
      your rulebook does.
    overheats: null
    shots: {burst: {sustained: 1 inferred}}
  lightning-claws: {front: 1d+1 inferred, flank: +0 inferred}
  force-axe:
    rules: [psi-after-dice]
    text: ""

rules:
  hot-reload:
    title: A reloaded cannon
    text: >-
      Only after the reload†, any triple blows it up: the gunner dies, and so does a neighbouring
      Genestealer or door on 4+, a Marine or bulkhead on 5+.
  psi-after-dice:
    title: Psi points
    text: >-
      When facing his foe, the Librarian may spend them once the dice are rolled†, each for +1. They
      do not come back. His three powers are in your rulebook, and in none of the odds given here.
