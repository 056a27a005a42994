# Why the deck must be cleared: every entry secured, or every enemy dead.

reason:
  - lines: |
      The enemy's [stores|dead|trophies] have been found, heaped in one place, and the owners cannot be [far|more than a deck away|expected to leave them].
      The scanners have been over this quarter [three|five|nine] times, and get a [different|larger] number each time.
      [Two|Three|Four] sentries have vanished from ground that was thought safe, and the [drag marks|tracks|stains] all lead here.
      A ship is not taken while there is one [door|corner|passage] in it that [nobody dares to try|has to be guarded|is passed at a run].
      The {{ them }} have nothing left to [defend|gain|hope for] but the chance of [taking someone with them|one more ambush|being underestimated].
      The noise from the [lowest|innermost|last] deck has stopped, which the [hopeful|staff|newcomers] take to mean that it is empty.
      Other ships have been called clean with [one room|one duct|one locker] unsearched, and there are [dead worlds|empty cities|quarantine buoys] to show for it.
      There is a [ring|band|line] of chalk on the chart, and everything inside it is to be [dead|silent|accounted for] by [morning|the next watch|midnight].
      The {{ them }} were offered [no terms|nothing|no quarter], and have answered with [a head|an ambush|silence].
      The time for probing is over, and {{ @hulk.command }} wants the thing finished.
      What is left of the {{ them }} has gone to ground [here|on one deck|in the deepest part], with [nowhere to run and no wish to|the hull at its back|every approach watched].
      If [one|a single one] of the {{ them }} reaches {{ place }}, all of this will have to be done again in the streets.
      Every trail that the scanners have followed for [two days|a week|nine days] ends in the same few [corridors|rooms|hundred yards].
      The {{ them }} have stopped [raiding|showing themselves|testing the pickets] and drawn back into one quarter, where they know every [corner|inch|hiding place].
      The report to {{ place }} has been written already, and says that there were no survivors among the enemy.
      The quarantine of {{ place }} will be lifted when somebody can swear that nothing here is alive.
      {{ @hulk.Command }} was asked about prisoners, and took it for a joke.
      Left alone for [a year|ten years|a generation], the {{ them }} would be as strong as ever, and [they know how to wait|time is nothing to them|no guard stays awake so long].
  - when: [prize]
    lines: |
      The salvage crews of {{ place }} will not come aboard while one enemy lives.
      The ship is wanted whole on {{ place }}, so it cannot be cleaned with guns from outside.
  - when: [menace]
    lines: |
      There is no [prize|relic|survivor] left aboard and no secret, only the {{ them }}, and [a good many|too many|an unknown number] of those.
  - unless: [campaign]
    lines: |
      Each [sweep|patrol|probe] has pushed the {{ them }} a little further in, and now they have [a wall behind them|run out of ship|turned round].
      The cordon has been drawn tighter every [hour|watch|day], and is now [two hundred|three hundred|five hundred] yards across and very full.
      A cornered enemy is said to fight [hardest|like ten|without fear], and these have been cornered for [three days|a week|a long time].
      This deck has been declared clear [twice|three times|four times], by people who [did not visit it|are now missing].
      [Gas|Fire|Vacuum|Poison] has been tried, and [cold|hunger|flooding], and the {{ them }} are still there.
      The rest of the ship has been searched, [room by room|duct by duct|yard by yard], and this is [where everything ran to|all that remains|where the searchers stopped coming back].
      The count of enemy dead is [thirty|forty|sixty] short of the count of enemy [seen|heard|tracked aboard].

task: |
  The {{ us }} are to clear {{ @hulk.district }} room by room, and seal what they have cleared.
  Either every way into {{ @hulk.district }} is shut, or everything that uses them dies.
  The {{ us }} have been given {{ @hulk.district }}, and as long as it takes.
  The {{ us }} go into {{ @hulk.district }} to stay until it is theirs, or they are dead.
  No door in {{ @hulk.district }} is to be left untried, and no entry open.
  The {{ us }} will sweep {{ @hulk.district }} from end to end, and there is no signal for retreat.
  The {{ us }} must stop every hole in {{ @hulk.district }}, or stand by it until nothing more comes out.
  It will be settled in {{ @hulk.district }}, at a range of about three paces.
  The {{ us }} are to make {{ @hulk.district }} as dead as the charts say.
  When the {{ us }} leave {{ @hulk.district }}, the scanner is to show nothing but them.
  There is no clever way to clear {{ @hulk.district }}, so the {{ us }} will walk in and do it.
  The {{ us }} have only to go everywhere in {{ @hulk.district }}, and outlive what they meet.
  Whatever is in {{ @hulk.district }} can be walled up or shot, as the {{ us }} find convenient.
  The work lies in {{ @hulk.district }}, and the {{ us }} are not to come back with it half done.
