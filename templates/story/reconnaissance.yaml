# Why the scouts go in, and what they are told. They must see the enemy and teleport home.

reason:
  - lines: |
      A [lamp|light|signal lamp] has been seen at one of the [forward|upper|stern] ports, and it went out when it was answered.
      [Two|Three|Five] tethered cameras were lowered inside, and the tethers came back [cut|chewed|knotted together].
      The air drawn off through a test hole is [warm|damp|foul], and has been breathed [today|recently|many times].
      An old [chart|log|insurance claim] found on {{ place }} gives the crew as [ninety|two hundred|six hundred], and the scanners make it more.
      A [prospector|hermit|deserter] lived on the outer hull for [a year|six years|a winter], and says that he never once dared to knock.
      The [first|only|best] picture from inside shows [an empty corridor|a shut door|a stair], and the next shows it from the floor.
      The fleet's [tacticians|savants|scholars] have offered [four|seven|eleven] theories, of which the mildest is very bad.
      Something has been throwing [bones|empty suits|ration tins] out of a hole near the [bow|keel|stern], at regular hours.
      A [goat|dog|condemned man] was sent in on a line, and [forty|sixty|two hundred] yards of line have come back.
      The scanners lose [one|two|three] contacts in every [five|ten] for no reason, and find them again somewhere nearer.
      There may be [a dozen|twenty|fifty] of the enemy aboard, or [ten thousand|a nation|an army], and the difference matters.
      For [three|five|nine] nights the vox has picked up the same [few words|tapping|scrap of song], each time from closer to the hull.
      The scanners have found [life|movement|warmth] aboard, but cannot say [what kind or how much|where it ends|whose it is].
      [Three|Four|Six] probes went in, and each sent back the same [two|five|few] seconds of picture.
      {{ @hulk.Command }} will not risk [a fleet|an assault|a single ship] on a rumour.
      The only witness is a [salvager|deck boy|tug pilot|customs clerk] from {{ place }}, and he has bitten through his tongue.
      One reading says that [forty|sixty|two hundred] things are moving aboard, and the next says [none|one|twice that].
      A survey party went in [two days|a week|nine days] ago, and its [beacon|recorder|lamp] has been moving about ever since.
      Something aboard has been [shutting|opening|testing] doors, in order, from the [bow|stern|keel] inward.
      A [glove|helmet|boot] was found drifting outside, and the marks on it match nothing in the records of {{ place }}.
      The seers of {{ place }} were asked what is aboard, and [two|three|five] of them have since died.
      Half the council of {{ place }} says that the thing is empty, and the other half has left.
      A listening spike driven into the hull has picked up [scratching|footsteps|something like speech], [a mile|half a mile|just] inside.
      There is a patch [amidships|near the bow|deep in the stern] where the scanners show nothing at all, and it is [spreading|moving].
      An attack is being planned, and so far the plan is [a blank sheet|one arrow|a list of guesses] with the seal of {{ @hulk.command }} on it.
      The last message from the picket ship [Constant|Vigilant|Saint Orla|Patient Hand] was a request to be believed.
      Heat is gathering in [one part of the ship|the lower holds|a deck with no power], about as much as [a hundred|three hundred|a thousand] bodies would give.
      Every estimate of the enemy has been [double|three times] the one before, and {{ @hulk.command }} is tired of estimates.
      Whatever is aboard has learned to keep still when the scanners from {{ place }} pass over.
  - when: [hulk]
    lines: |
      The official view on {{ place }} is that the noises are metal cooling.
      A smuggler has sold {{ place }} a map of the interior, with one part marked only by a thumbprint.
  - when: [us-marines]
    lines: |
      A servo-skull sent in [yesterday|at dawn|an hour ago] has come back [with its lenses put out|wet|carrying another].

task: |
  The {{ us }} are to look into {{ @hulk.district }}, and come back able to tell of it.
  The {{ us }} will wait in {{ @hulk.district }} until they have been found, and then leave.
  Somebody must stand in {{ @hulk.district }} and see it with his own eyes.
  The orders are to count what lives in {{ @hulk.district }}, and on no account to be a hero.
  The {{ us }} go into {{ @hulk.district }} as bait, with the teleport crew's hands on the levers.
  {{ @hulk.Command }} wants witnesses, and has no use for dead ones.
  One good look at {{ @hulk.district }} will do, provided that those who take it come home.
  The {{ us }} are to make a noise in {{ @hulk.district }} and see what comes.
  The answer is in {{ @hulk.district }}, and the {{ us }} can afford one life for it, but not two.
  The {{ us }} will be put down in {{ @hulk.district }}, and fetched when they have seen enough.
  Nothing in {{ @hulk.district }} needs to be taken or held, only seen.
  The {{ us }} must let the enemy come close enough to be named, and [no closer|then vanish|not stay to be introduced].
  It falls to the {{ us }} to walk through {{ @hulk.district }} until something objects.
  The {{ us }} are to bring back from {{ @hulk.district }} a number, a shape and themselves.
  A few minutes in {{ @hulk.district }} should settle it, one way or the other.
  The teleport will stay locked on {{ @hulk.district }} for as long as the {{ us }} need to be sure.
