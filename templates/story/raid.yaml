# Why the cryogenic tanks in the control room must be destroyed.

reason:
  - lines: |
      A [pipe|conduit|cable] thick with frost has been traced for [a mile|two miles|nine decks], and it ends at the beds of the enemy's {{ @hulk.sleepers }}.
      The {{ them }} are carrying [food|robes|offerings] toward the control room, as for [guests|a homecoming|a feast].
      Killing the {{ them }} one at a time would take [a year|ten years|more shells than there are], but their {{ @hulk.sleepers }} are all in one room and [asleep|frozen|helpless].
      The pumps of the cold tanks have been heard through the hull for [days|a week|as long as anyone has listened], and [an hour ago|just now|at midnight] they changed their note.
      A map taken from the enemy's dead marks one room with [a crown|an eye|a ring of hands], and the scanners find it [very cold|full of ice|colder than the void].
      The {{ @hulk.sleepers }} have slept through [three|five|nine] boardings, and were woken for none, so this one is [a compliment|being taken seriously].
      Meltwater has reached the [outer corridors|sentries' feet|lower decks], from tanks that lie [half a mile|six decks|a long way] further in.
      While the {{ @hulk.sleepers }} are frozen this is [a hunt|a skirmish|butchery], and afterward it will be [a war|a siege|somebody's last stand].
      Someone in the cryogenic tanks has started to [knock|hum|count], [slowly|very faintly|in the heads of the sentries].
      The enemy's cold tanks are thawing, and [two|three|five] adepts have died trying to [halt|reverse|slow] it from outside.
      Ice that took [a century|a lifetime|an age] to form on the cryogenic tanks is coming off in [sheets|slabs|handfuls].
      The enemy's {{ @hulk.sleepers }} lie frozen in a control room far inside, and the frost on their tanks has begun to [run|slide|darken].
      One room is drawing more power than the rest of the ship, and in it sleep the {{ @hulk.sleepers }} who are meant for {{ place }}.
      The {{ them }} keep their {{ @hulk.sleepers }} frozen in tanks, and will be [far|much|ten times] worse if those wake.
      The {{ @hulk.sleepers }} in the cold tanks have begun to dream, and on {{ place }} people are walking in their sleep.
      The enemy's cold tanks were set to open when a living world came near, and {{ place }} is near enough.
      A probe lasted [four|six|nine] seconds in the control room, and showed a row of tanks with a hand moving in [one|the nearest|the last].
      The temperature in the cryogenic tanks has risen [a degree|two degrees|half a degree] every hour since [the first shot was fired|the hull was cut|the fleet was sighted].
      The {{ them }} have given ground everywhere but around one room, where their {{ @hulk.sleepers }} are [thawing|stored|laid up in ice].
      The {{ @hulk.sleepers }} went into the ice with a plan for {{ place }}, and will come out with it finished.
      There are heartbeats in the control room, [two|three|four] to the minute and [quickening|getting stronger|falling into step].
      The last time that the enemy's {{ @hulk.sleepers }} woke, it cost [three worlds|eleven years of war|a fleet] to put them down.
      {{ @hulk.Command }} has learned what is kept in the cryogenic tanks, and has not shared it.
      Somebody has been [tending|feeding|watching over] the cold tanks all these years, and [today|this morning|an hour ago] turned the dial the other way.
      The control room lies too deep for the guns of {{ place }}, which is why the {{ @hulk.sleepers }} were put to sleep there.
      The [fluid|brine|slush] is draining from the cryogenic tanks, and is down to the sleepers' [brows|eyes|shoulders].
  - when: [menace]
    lines: |
      Shelling has cut [three|five|seven] power lines to the cryogenic tanks, and it seems that there is [another|one more].

task: |
  The {{ us }} must cut through {{ @hulk.district }} and break every tank.
  The way lies through {{ @hulk.district }}, and the {{ us }} cannot stop to clear it.
  The {{ us }} are to cross {{ @hulk.district }} at their best speed, and see that nothing wakes.
  The tanks will have to be smashed by hand, on the far side of {{ @hulk.district }}.
  If only one of the {{ us }} gets through {{ @hulk.district }} to the tanks, one is enough.
  The orders cover the way in through {{ @hulk.district }}, and are vague about the way out.
  The {{ us }} have {{ @hulk.district }} to get through, and then some glass to break.
  The {{ us }} are going through {{ @hulk.district }} to kill the sleepers in their beds.
  Between the {{ us }} and the tanks lie {{ @hulk.district }} and every guard that can be roused.
  {{ @hulk.Command }} wants the tanks in pieces, and no specimens.
  The {{ us }} must reach the control room by way of {{ @hulk.district }}, and leave nothing in it whole.
  The {{ them }} will spend anything to hold {{ @hulk.district }} a little longer, so the {{ us }} must not be held.
  The sleepers cannot fight back, but everything in {{ @hulk.district }} will do it for them.
