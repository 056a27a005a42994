# How a briefing opens, and where in the hulk it is fought.
# docs/stories.md describes the form of the files in this folder.

opening:
  - weight: 80
    lines: |
      The {{ hulk }}, {{ @pasts.was }}, {{ @arrives }}.
      {{ @pasts.Was }}, the {{ hulk }} {{ @arrives }}.
  - when: [hulk]
    unless: [campaign]
    lines: |
      The {{ hulk }} is [nine|a dozen|thirty] dead ships crushed into one, and something has been keeping it warm.
      For {{ age }} the {{ hulk }} was a name in a list of losses, until [last night|this morning|a week ago] it answered a hail.
      A salvage crew from {{ place }} cut into the {{ hulk }}, and their tug came home by itself.
      The astropaths of {{ place }} have not slept since the {{ hulk }} came into range.
      Frost sealed the {{ hulk }} for {{ age }}, and some of it has been scraped off from inside.
      The last world that the {{ hulk }} passed has paid no tithe since, and {{ place }} is next.
      The pilots of {{ place }} will not say the name of the {{ hulk }}, but they all know where it is.
      Three expeditions have mapped the {{ hulk }}, and each map stops at the same bulkhead.
      Nobody built the {{ hulk }}; it gathered, a wreck at a time, over {{ age }}.
      The {{ hulk }} has been reported destroyed [twice|three times|four times], by officers who were decorated for it.
      A lifeboat from the {{ hulk }} has landed on {{ place }}, with its straps still buckled and nobody in them.
      The {{ hulk }} is so old that its oldest part has no doors of a human shape.
      On {{ place }} they took the {{ hulk }} for a comet, and named children after it.
      The {{ hulk }} weighs more than it did when it was last sighted, {{ age }} ago.
      Whatever drove the crew out of the {{ hulk }}, they left by the airlocks and did not wait for boats.
      The charts of {{ place }} show empty space where the {{ hulk }} now fills a third of the sky.
      Miners from {{ place }} drilled the {{ hulk }} for a month, thinking it a rock, and then the drill came up wet.
  - when: [hulk, prize]
    unless: [campaign]
    lines: |
      Guns could break up the {{ hulk }}, but what lies in its vaults is worth more than {{ place }}.
      The governor of {{ place }} sold shares in the {{ hulk }} before anyone had looked inside.
  - when: [hulk, menace]
    unless: [campaign]
    lines: |
      The warp has given back the {{ hulk }} after {{ age }}, and nobody had asked for it.

# Whether the hulk is to be salvaged or only stopped. It is drawn once, and becomes a tag.
worth: |
  prize
  menace

arrives:
  - lines: |
      has come out of the warp {{ span }} from {{ place }}
      will cross the shipping lanes of {{ place }} in {{ span }}
      has put out every beacon between here and {{ place }}
      can now be seen by daylight from {{ place }}
      has changed course [twice|three times] to keep {{ place }} ahead of it
      has settled into orbit over {{ place }} without being asked
      has drifted across the only safe road to {{ place }}
      has been found in the shadow of the outer moon of {{ place }}
      is following a refugee convoy toward {{ place }}
      has swallowed [two|three|five] picket ships from {{ place }}
      has begun to drop pieces of itself on {{ place }}
      is drifting down on the orbital docks of {{ place }}
      has been hiding in the ice rings of {{ place }}
      has brought nightmares to every child on {{ place }}
      now blots out the sun of {{ place }} for an hour each day
      has slowed down, for no natural reason, off {{ place }}
      has turned up inside the minefields of {{ place }} without touching one
      will be among the grain fleets of {{ place }} in {{ span }}
      has stopped dead, {{ span }} short of {{ place }}
      has ridden a warp storm to the doorstep of {{ place }}
      was sighted off {{ place }} by a freighter that has not been heard from since
      has drawn every scavenger on {{ place }}, and sent none home
      is being watched from {{ place }} by people who have already packed
      has come round to {{ place }} again, as the old almanacs said it would
      is shedding a trail of ice that points straight at {{ place }}
      has closed the port of {{ place }} merely by coming near
      has reached {{ place }} in the one month when the fleet is away
      sits off {{ place }} like a stone in a wound
  - when: [hulk]
    lines: |
      has begun calling {{ place }} in a code that nobody living was taught
      is asking {{ place }} for permission to dock
      is showing lights again, {{ span }} out from {{ place }}
      has rammed a customs station at {{ place }} and carried it off
      is broadcasting its own casualty list to {{ place }}, and the list is growing
      has started to thaw in the sunlight of {{ place }}
      has opened its hangar doors toward {{ place }}
      is venting warm air over {{ place }}
      has answered a hail from {{ place }} with [eleven|forty] seconds of breathing
      has been ringing like a bell ever since it sighted {{ place }}
      has launched one empty boat toward {{ place }} every night this week
  - when: [hive]
    lines: |
      has smelled {{ place }} and is waking up
      is unfolding its feeding arms above {{ place }}
      has begun to seed the skies of {{ place }}
      is calling to its kin from the edge of {{ place }}
      has crawled into the light of {{ place }} to heal
  - when: [menace]
    lines: |
      is falling slowly toward {{ place }}
      has outrun the squadron that {{ place }} sent to burn it
      has shrugged off {{ span }} of bombardment from the forts of {{ place }}
      is grinding itself to pieces in the tides of {{ place }}
  - when: [hulk, prize]
    lines: |
      has been claimed by the merchants of {{ place }}, who would like someone else to go in first
      has been towed halfway to {{ place }} by men who should have known better

# Each follows "in" or "through".
district:
  - when: [hulk]
    lines: |
      the [forward|aft|lower|port] [ballast holds|magazines|cable tiers|pump galleries]
      the [old|burnt|flooded|frozen] [crew quarters|machine shops|cargo vaults|boat bays]
      the wreck of [an ore barge|a mail packet|a customs cutter|a fuel tender|a troop lighter]
      the [keel|spine|stern|bow] [passages|galleries|compartments]
      the [cisterns|bilges|air works|furnace rooms|chain lockers|cold stores]
      the warren [under|behind|above] the [bridge|reactor|main guns|great hold]
      Sector [Four|Nine|Twelve|Nineteen|Thirty|Forty-One]
  - when: [hive]
    lines: |
      the [outer|lower|hind] [gullets|gill chambers|brood galleries|veins]
      the [dry|scarred|swollen] [ducts|stomachs|birthing halls]
      the folds [under|behind] the [heart|ribs|great nerve|carapace]

# Whoever gives the orders.
command:
  - when: [us-marines]
    lines: |
      the [Chapter|Chapter Master|Master of the Fleet|First Captain|Inquisition]
  - when: [us-traitors]
    lines: |
      [the warlord|the sorcerer|the master of the warband]
  - when: [us-orks]
    lines: |
      [the Warboss|the biggest Ork present|the Kaptin]
  - when: [us-dark-eldar]
    lines: |
      [the Archon|the Kabal]
  - when: [us-harlequins]
    lines: |
      [the Shadowseer|the masque]
  - when: [us-necrons]
    lines: |
      [the Lord of the tomb|the tomb's cold mind]
  - unless: [us-marines, us-traitors, us-orks, us-dark-eldar, us-harlequins, us-necrons]
    lines: |
      [the flagship|the commander|the fleet]

# Whom the enemy keeps in cold sleep.
sleepers:
  - when: [them-genestealers]
    lines: Magi
  - when: [them-tyranids]
    lines: synapse beasts
  - when: [them-orks]
    lines: warbosses
  - when: [them-traitors]
    lines: sorcerers
  - when: [them-necrons]
    lines: overlords
  - unless: [them-genestealers, them-tyranids, them-orks, them-traitors, them-necrons]
    lines: commanders
