# Why a foothold is needed. The four nearest entries must be shut. `landing` is where.

reason:
  - lines: |
      The hull has been opened in [two|three|five] places to confuse the enemy, and only this one is [meant|real|manned].
      The first [probe|lamp|grapnel] through the breach was [taken|pulled out of sight|handed back in pieces] within a minute.
      There is a [junction|chamber|stretch of floor] just inside that would hold [a field hospital|a magazine|a teleport beacon], if it could be kept.
      The scanners show [thirty|fifty|eighty] contacts within a [quarter|half] mile of the breach, and all of them have turned round.
      A ship this size is taken [a room|a door|a yard] at a time, and the first is [always the dearest|the one that gets into the histories|where most attempts end].
      The pilots have put the boarders within [ten|twenty|thirty] yards of the mark, and [are not staying|consider their part done|want it remembered].
      The landing place was chosen for being [quiet|empty|far from anything], on the strength of a survey [two days|a week|a month] old.
      [Three|Four|Six] hours of planning have come down to a hole with [hot|glowing|dripping] edges.
      The air is rushing out through the breach, and bringing with it [a smell of the enemy|scraps of someone's bedding|the sound of running] from [deep inside|every side].
      No beacon can be set up until it can be left for [a minute|five minutes|an hour] without being [torn down|carried off|smashed].
      The {{ them }} were [asleep|elsewhere|looking the other way] when the hull was struck, and that is [all the luck there is|the last good news|already out of date].
      The noise of the breach has carried [to every deck|for a mile|from bow to stern], and it is being answered from [three|four] sides.
      An assault needs somewhere to [stand|put its wounded|stack its shells], and so far it has [two corridors|a hole in the wall|ten yards of floor].
      The boarding craft have bitten [deep|clean through|in at a bad angle], and cannot be [backed out|worked loose|used again].
      Whoever holds the first [fifty|sixty|hundred] yards will decide how this ends for {{ place }}.
      The breach was meant to open on [a dead end|an empty tank|a sealed hold], and it has opened on a [crossroads|thoroughfare|warren].
      The plans bought on {{ place }} show one way into the landing ground, and there are at least four.
      There is one place where the hull is thin enough to [cut|ram|burn through], and the {{ them }} have had [years|as long as anyone|all the time they needed] to notice it.
      Nothing heavier than a [tool chest|hand lamp|stretcher|water can] can be [landed|brought across|sent aboard] while the {{ them }} can reach the breach.
      A [feint|bombardment|false landing] at the [bow|stern|far side] has drawn the {{ them }} off, and they are [already on their way back|beginning to see through it].
      Every later step in the plan of {{ @hulk.command }} takes a foothold for granted.
      The way in is a wound [four|five|six] yards wide, and everything aboard can [feel the draught|smell the new air|hear it whistle].
      There is a wall on {{ place }} for the names of boarders who left a door open.
      The landing has come down [two|three|five] hundred yards from where it should, among passages that [nobody has studied|are on no chart|were marked as solid].
      The {{ them }} do not defend a hull; they let it be pierced, and then [come|pour in|close in] from [all sides|every side at once|behind].
      {{ @hulk.Command }} has named the landing ground already, which is thought unlucky.
  - when: [hulk]
    lines: |
      The [welding gear|only torch|sealing rig] has [gas|fuel] enough for four hatches, and [none to spare for mistakes|not a hinge more].
      The cutters took [an hour|three hours|half a day] to get through the armour, and were [heard|listened to|answered] the whole time.

task: |
  The {{ us }} must shut the four nearest ways into {{ landing }}.
  Four openings lead into {{ landing }}, and the {{ us }} have to reach each one before too much comes out of it.
  The {{ us }} are to take {{ landing }} and stop up every hole within reach.
  Until four entries in {{ landing }} are sealed, the {{ us }} are only visiting.
  The {{ us }} will have to split up in {{ landing }}, for there are four doors to shut and no time to take them in turn.
  The work is to make {{ landing }} into somewhere that has an inside and an outside.
  The {{ us }} must push out through {{ landing }} and close the four nearest mouths.
  The {{ us }} are to draw a line round {{ landing }}, and make it true.
  It comes down to four entries in {{ landing }}, and who gets to them first.
  The {{ us }} need only a corner of {{ landing }}, but that corner has four ways in.
  The nearest entries in {{ landing }} must be closed, with the {{ them }} on the far side if possible.
  The {{ us }} have to walk toward the noise, four times over, and shut it out of {{ landing }}.
  Nothing else can begin until the {{ us }} have a wall at their backs in {{ landing }}.
