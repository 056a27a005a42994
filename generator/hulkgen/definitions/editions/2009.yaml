# The box of 2009, which came out again in 2014. The files in 2009/ lie over the definitions.
# Its figures come from the publisher's FAQ and players' summaries, so they are marked as inferred.
name: 2009 edition
also: ["2014", third, 3rd, fourth, 4th]
collection: box-2009
lacks:
  options: [extended, psykers, lettered-blips, deathwing-counters]
  armies:
    [dark-eldar, harlequins, hybrids, mutants, necrons, orks, power-armour, traitors, tyranids]
  forces: [cloud-runner, contract-revoked-imperial, contract-revoked-traitors, denzarks-hammer]
  campaigns: [expunge, last-stand]
  scenarios:
    - contract-revoked
    - denzarks-hammer
    - denzarks-hammer-advanced
    - every-last-one
    - foul-idols
    - hold-tight
    - kill-their-power
    - last-stand-leader
    - last-stand-passage
    - perimeter-closure
    - prolonged-stalking
    - rapid-penetration
    - show-no-mercy
    - slow-the-swarm
