# Why the force must get out. Half must teleport from the control room.

reason:
  - lines: |
      The guide who knew the way out is [dead|missing|in two places], and [took the map with him|never wrote it down|had been lying anyway].
      The line that was paid out from the [airlock|breach|boat] has been reeled in, and its end is [cut|wet|still warm].
      The doors behind the {{ us }} have been shutting [one by one|in order|of their own accord] for [ten minutes|half an hour|the last mile].
      The [relief|second wave|covering party] was to have come [an hour|three hours|a day] ago, and it is time to stop saying so.
      The thing that the {{ us }} came for turned out to be [a lure|an empty box|long dead], and the way to it a [funnel|trap|throat].
      An explosion [aft|below|near the breach] has turned the route home into [a mile|half a mile|six decks] of open space.
      The {{ them }} have taken the [landing ground|boats|breach], and are [waiting there|working inward from it|using its lamps].
      The order to withdraw was sent [two|five|nine] hours ago, and has only now [got through|been decoded|been heard].
      The scanner shows the enemy [ahead and behind|on three sides|above and below], and one [thin|crooked|narrowing] lane between.
      The {{ us }} have won [three|four|six] fights since [morning|they landed|the last rest], and cannot afford to win many more.
      The {{ us }} went [a mile|two decks|an hour] too deep, and the way back has [fallen in|closed behind them|filled with the enemy].
      A radiation leak has blinded the teleporters everywhere but in one [shielded|buried|small] room, and it is [getting worse|spreading].
      The mission is over, and what it was for no longer matters to anyone on {{ place }}.
      The recall has sounded, but [a mile|half a mile|the whole bulk] of ship is [drowning|smothering|scattering] the homing beacons.
      The boat that brought the {{ us }} has been found [adrift|burnt out|opened like a tin], with its pilot [still strapped in|missing].
      What the {{ us }} have learned here must reach {{ place }}, and it cannot be sent by signal.
      The [distress call|open airlock|light in the stern] was bait, and the {{ them }} let the {{ us }} walk [a mile|an hour|all the way] in before closing the door.
      The other [two|three|four] parties have stopped answering, one in the middle of [a word|a prayer|its own name].
      {{ @hulk.Command }} has written the {{ us }} off, but the teleport crew has not yet been told.
      A whole section has torn loose with the {{ us }} inside it, and is turning slowly toward the sun of {{ place }}.
      The {{ us }} have been walking for [nine|fourteen|twenty] hours, and have just passed their own [marks|footprints|spent shells] again.
      The last teleport from open corridor brought back [only the armour|about half of someone|two men as one|a quantity of wall], and [nobody will try that again|the adepts refuse to repeat it|there have been no volunteers since].
      The [prize|relic|missing patrol] was not there, and the {{ them }} were, in [twice|three times|ten times] the number promised.
      A single beacon is still answering, [faintly|on and off|one pulse in three], from a room that nobody has [seen|scouted].
  - when: [menace]
    lines: |
      The charges are [set and running|armed|counting down], and the way out that was planned is [not there|under the enemy|open to space].

task: |
  The {{ us }} must cross {{ @hulk.district }} to the one room where a teleport lock will hold.
  There is a control room beyond {{ @hulk.district }}, and half of the {{ us }} might reach it.
  The way home lies through {{ @hulk.district }}, and somebody will have to walk last.
  If half of the {{ us }} come out of {{ @hulk.district }}, it will be called a success.
  The {{ us }} have to get through {{ @hulk.district }} to the control room, and cannot carry anyone.
  Only the control room is clear for teleport, and the {{ them }} are already in {{ @hulk.district }}.
  What is left is to bring as many {{ us }} through {{ @hulk.district }} as can still walk.
  The {{ us }} can be lifted from the control room, if they can get through {{ @hulk.district }} to stand in it.
  Nothing in {{ @hulk.district }} is worth a shot unless it stands between the {{ us }} and the control room.
  The {{ us }} draw lots for the rearguard, and start into {{ @hulk.district }}.
  It is a short walk through {{ @hulk.district }} to the control room, on the map.
  The {{ us }} will leave from the control room or stay in {{ @hulk.district }} for good.
  Some of the {{ us }} must hold {{ @hulk.district }} so that the rest can go home.
  One signal is getting out, from beyond {{ @hulk.district }}, and the {{ us }} mean to be standing on it.
