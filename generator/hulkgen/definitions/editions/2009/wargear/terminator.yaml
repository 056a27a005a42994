items:
  storm-bolter:
    rules: [sustained-overwatch]
    shots: {shot: {sustained: 1 inferred}}
  flamer:
    rules: [fire, burning-squares, reloading]
  assault-cannon:
    rules: [sustained-overwatch, reloading, hot-reload]
    text: >-
      Full auto, if your rulebook has it, spends 5 shots on everything in sight, friends and doors
      too, and on whatever each kill uncovers.
    overheats: null
    shots: {burst: {sustained: 1 inferred}}
  lightning-claws: {front: 1d+1 inferred, flank: +0 inferred}
  thunder-hammer:
    text: >-
      If your rulebook allows, he can overload it for 1 AP, or free as he is attacked from in sight.
      All in his section are removed, himself too.
  force-axe:
    rules: [psi-after-dice]
    text: ""

rules:
  hot-reload:
    title: A reloaded cannon
    text: >-
      Only now† does a triple blow it up, killing him, and a neighbour on 4+ (a Marine on 5+).
  psi-after-dice:
    title: Psi points
    text: >-
      Facing his foe, the Librarian may spend them after the dice†, each for +1. His three powers
      are in your rulebook, and in none of our odds.
