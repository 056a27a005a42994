# How a briefing closes: the moment before the first move.

closing:
  - weight: 7
    lines: |
      {{ @Sign }}, and {{ @answer }}.
      {{ @Moment }}, {{ @sign }}.
  - weight: 2
    lines: "{{ @pasts.trace }}"
  # A campaign's later missions find out more of its hulk's history.
  - when: [sequel]
    weight: 140
    lines: "{{ @pasts.trace }}"

# Something happens. Each is a whole clause, with no comma.
sign:
  - lines: |
      the scanner shows [one contact|two contacts|a single echo] and then far too many
      something [heavy|large|patient] shifts its weight on the deck [above|below]
      the air begins to move the wrong way
      the noise that has been there since they came aboard stops
      a door [opens|closes] somewhere that nobody has been
      the link to the ship [thins to a hiss|drops out for a count of ten|fills with someone else's breathing]
      the temperature climbs by [two|three|five] degrees
      a shadow at the [second|third|far] junction turns out to have been something else
      the echo of their footsteps goes on a little too long
      the range on the scanner drops from [ninety|seventy|sixty] metres to [forty|thirty]
      the gravity stumbles and recovers
      the whole ship groans from end to end
      something small runs past them the other way
      a contact on the scanner divides in two
      the dark at the end of the passage gets a little nearer
      a [long|thin|far-off] cry is cut short [two|three|several] decks down
      something knocks [twice|three times] and waits
      the map and the corridor begin to disagree
      every contact on the scanner stops at once
  - when: [hulk]
    lines: |
      rust sifts down from the ceiling in a line
      a lamp that has been dead for centuries lights itself
      a [bolt|rivet|ration tin] comes rolling out of the dark
      the frost on the [wall|nearest hatch|handrail] begins to run
      a chain starts to swing in the still air
      the deck plates take up a tremor that is not the engines
      a wall speaker clears its throat
      a grating drops into place [two|three] corridors away
      the dripping in the next compartment is interrupted
      a hatch wheel makes a quarter turn by itself
      the pipes pass a tapping from bow to stern
      an old alarm manages half a note
      a fan slows as though something had been pushed through it
      ripples cross a puddle of [oil|coolant|black water]
      the emergency lights go out one by one from the far end
      a lift begins to climb from the bottom of its shaft
      a recorded voice asks all hands to remain calm
      a ceiling panel sags and is still
      the dust lifts from the deck and hangs there
      a ladder rings under something's weight
      a pressure gauge creeps up from zero
      warm air breathes out of a [vent|split seam|cable duct]
      a loose cable is drawn slowly into the wall
      a bulkhead ticks like a cooling stove
  - when: [hive]
    lines: |
      the walls draw back from the light
      a slow swallow passes down the corridor
      the floor tightens underfoot
      a valve sighs open somewhere ahead
      something bursts wetly in the next chamber
      the veins overhead darken
      the ship's heart misses a beat
      a blister in the wall turns to face them
      warm fluid begins to rise through the floor
      the fronds on the ceiling all lean one way
      the passage narrows by a hand's breadth
      a shudder runs away through the flesh to tell the rest
  - when: [them-genestealers]
    weight: 2
    lines: |
      a claw is drawn [lightly|slowly] along the other side of the wall
      something with too many elbows folds itself out of sight
      a shed skin turns over in the draught
      a pair of eyes takes the light and does not blink
      the brood wakes all together like one hand closing
      a thread of spittle lets itself down from the ceiling
      what looked like a bundle of pipes climbs away
      a dry clicking is taken up on [both sides|three sides|every side]
      a sweetish reek of nests comes down the passage
      something runs overhead on more than two legs
  - when: [them-hybrids]
    weight: 2
    lines: |
      a voice that is almost human calls them brothers
      someone in the dark works the bolt of a stolen gun
      a hymn starts up with the wrong words
  - when: [them-tyranids]
    weight: 3
    lines: |
      a thousand small hooves start forward on the same beat
      a pressure like deep water settles on every mind
      spores begin to fall like warm snow
      a gun somewhere ahead whimpers to be fed
      something is born in the next chamber and stands up at once
      shell scrapes on both walls of a passage together
  - when: [them-orks]
    weight: 3
    lines: |
      somebody far off starts beating a pipe with an axe
      a shot and a roar of laughter come up from below
      a stink of fungus and hot oil rolls down the passage
      a chant of one syllable spreads from deck to deck
      an argument in the distance is settled with a grenade
      something green looks round a corner and runs off delighted
  - when: [them-necrons]
    weight: 3
    lines: |
      a green light comes on at the height of a face
      many feet come down in exactly the same instant
      a metal beetle stops to look at them
      the scanner insists that what is walking toward them is not alive
      something that was lying in pieces begins to collect itself
      a patch of wall comes quietly apart into dust
  - when: [them-traitors]
    weight: 3
    lines: |
      a voice on the vox offers a password ten thousand years old
      someone begins the old oath of loyalty and cannot finish for laughing
      the shadows lean toward a sign daubed on the wall
      a tread as heavy as a pile driver starts up in the distance
      flies begin to gather where there is nothing to eat
      a voice on their own channel reads out their names
  - when: [them-dark-eldar]
    weight: 3
    lines: |
      someone close by laughs behind a hand
      a captive's voice is played to them over the vox
      a splinter of glass sings past and sticks in the wall
      a scent of flowers and surgery drifts by
      a row of hooks is found to match their number
  - when: [them-harlequins]
    weight: 3
    lines: |
      a scatter of colours crosses the junction and is gone
      one small bell rings just behind them
      a white mask bows from the end of the passage
      someone unseen begins to count them in like musicians
      a playing card flutters down from nowhere
  - when: [them-rival-marines]
    weight: 3
    lines: |
      a voice on the vox gives them one chance to withdraw
      the scanner marks the enemy as friends
      the same battle prayer starts up on the other side of the wall
      lamps of a familiar pattern show at the far junction

# What the first side does about it.
answer:
  - lines: |
      the {{ us }} close up
      nobody remarks on it
      the {{ us }} spread out as far as the walls allow
      every weapon turns the same way
      the {{ us }} stop pretending that they are alone
      the {{ us }} count the doors again
      that is all the warning there will be
      the waiting is over
      the {{ us }} choose their corners
      the rearmost of the {{ us }} turns to face the way they came
      the {{ us }} give up on surprise
      the plan begins to look like something made a long way off
      the {{ us }} let it go unanswered
      then it is very quiet
      the order is given anyway
      the {{ us }} wait for it to happen again
      it is too late to ask for other orders
      one of the {{ us }} raises a hand
  - when: [us-marines]
    lines: |
      a gauntlet tightens on a grip
      the litany goes on without a stumble
      the Marines check one another's seals
      someone asks the Emperor for a clear line of fire
      the man on point takes a slow breath
      the youngest Marine is told to watch his arc
      second hearts begin to beat
      the vox clicks once from each man in turn
      a Marine who has seen this before says nothing
      the safety catches come off together
      the Marines turn their lamps up full
      somebody touches the oath pinned to his armour
      an old wound begins to ache
      the time is noted for the Chapter's records
  - when: [us-traitors]
    lines: |
      the Traitors take it for a blessing
      something in a Traitor's armour purrs
      each Traitor makes sure that another is in front
      a promise is made to a god who collects
  - when: [us-orks]
    lines: |
      the Orks cheer
      an Ork fires a burst to be on the safe side
      the shoving to be first begins
      the Orks agree that this is more like it
  - when: [us-necrons]
    lines: |
      the Necrons record it and feel nothing
      a row of steel skulls turns by the same angle
      the Necrons do not break step
  - when: [us-dark-eldar]
    lines: |
      the Dark Eldar begin to enjoy themselves
      a wager is quietly doubled
      somebody picks a thinner knife
  - when: [us-harlequins]
    lines: |
      the Harlequins take it as their cue
      every mask begins to smile
      the troupe finds its marks

# When it happens.
moment:
  - lines: |
      as the {{ us }} take their places
      before the order can be given
      with a minute still to go
      while the {{ us }} are getting their bearings
      just as the way is reported clear
      on the stroke of the hour
      after [ten|twenty|forty] minutes of nothing at all
      as the last weapon is checked
      in the pause after the orders
      while the route is still being argued
      sooner than anyone had allowed for
      as the first of the {{ us }} steps forward
      when the {{ us }} stand still to listen
      as if in answer
      a moment after the signal to begin
      while the {{ us }} are looking the other way
      for the [second|third] time in as many minutes
      as the count reaches zero
  - when: [us-marines]
    lines: |
      as the last oath is sworn
      halfway through the prayer for the armour
      while the roll is being called
      as the suit lamps come on
      between one verse of the litany and the next
      as the final helmet locks
      while the weapons are being blessed
      before the amen
      as the Marines rise from their knees
      while the ammunition is being counted
      just after the ship wishes them good hunting

# For a book that has told a mission's whole story on an earlier page.
retold: |
  This story has been told once already in these pages, and need not end the same way.
  The orders are those given before, and only the ground has changed.
  Another account of the same fight survives, with a different map.
  The archives hold a second version of this action, and do not say which is true.
  It is the same errand as before, by other corridors.
  The witnesses agree on why this was fought, though not on where.
  Those who tell this story again always move the doors.
  The cause is unchanged, and so is the price.
