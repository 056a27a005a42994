# The words of force sheets, army lists and the reference. Rules and wargear are in the definitions.
level: "{{ title }}, level {{ level }}"
rival: "Rival {{ side }}"
allied: "Allied {{ side }}"
numbered-side: "{{ side }} {{ number }}"
die: D6
blip-die: "{{ kind }} blips"

phase-out-title: Phase Out
phase-out-text: >-
  Of the {{ counted }} models that can repair themselves, if {{ left }} or fewer are standing as the
  Necron turn begins, the whole force vanishes. Test before any repairs.
lord-title: "{{ name }}"
lord-text: >-
  Once in the mission, a blip of {{ size }} may turn into the {{ name }} alone†. In solo play the first does.
cards-title: Psychic Attack Cards
cards-text: >-
  This force has a psyker who needs the deck from the Genestealer expansion. The computer plays
  without the cards.
equivalent-title: In place of blips
equivalent-text: >-
  A bought force replaces {{ blips }}{% if points %}, which count as {{ points }}† points{% endif %}. At most {{ models }}†
  of its models come on each turn, by entries that are not secured. It has no ambushes.
some-blips: "the {{ total }} blips that the scenario would bring"
endless-blips: the endless blips that the scenario would bring

limit-squad: squad
limit-squad-many: squads
limit-model: model
limit-model-many: models
limit-rank: model
limit-rank-many: models
limit-wargear: item
limit-wargear-many: items
limit-miniature: miniature
limit-miniature-many: miniatures
exactly: "exactly {{ least }}"
at-least: "at least {{ least }}"
at-most: "at most {{ most }}"
between: "{{ least }} to {{ most }}"
none: "no"
unless: "{{ limit }}, unless it has a {{ models }}"

squads: Squads
squad: Squad
id: Id
points: Points
options: Options
option: Option
taken-by: Squads
how-often: How often
once: once
times: "up to {{ most }}"
for-each: "{{ most }} for each weapon"
instead-of: "not with {{ others }}"
time: Turn length
turn: Turn
leaders: Leaders
time-points: "{{ count }} points on time"
time-points-one: 1 point on time
blip: Blip
lettered: Lettered blips
miniature: Miniature
wargear: Wargear
kinds: Ids for your files
buying-title: Buying a force
buying-text: >-
  Both players bid in secret, up to {{ most }} points. The lower bid takes this army, and may spend
  that much; a tie is bid again. With no bid it has {{ points }}.
campaign-bid: "For a campaign the limit is {{ most }}."
must-have: "The force has {{ limits }}."
buying-time: "Up to {{ most }} points may buy time, 0:30 each."
menu-phase-out-title: Phase Out
menu-phase-out-text: >-
  Count the models that can repair themselves. If {{ percent }} of them or fewer (rounded down) are
  standing as the Necron turn begins, the whole force vanishes. Test before any repairs.
menu-cards-title: Psychic Attack Cards
menu-cards-text: "A {{ models }} needs the deck from the Genestealer expansion."
menu-title: "{{ army }}: the army list"

models: Models
model: Model
ap: AP
front: Close assault
flank: Side / rear
hit-as: Hit as
special: Special
leader-title: The leader
leader-named: "{{ name }}, the leader"
leader-text: >-
  It has {{ ap }} AP, and rolls {{ front }} in close assault, or {{ flank }} if attacked from the side
  or rear. In all else it is like any {{ usual }}, and whatever kills one kills it.
repairs: "Self Repair {{ score }}"
commands: "+{{ points }} command points"
fends: "lives on {{ score }}"
parry: parry
parries: "{{ number }} parries"

actions: AP costs
army: Army
action-forward: Forward
action-back: Back
action-turn: Turn 90°
action-about: Turn 180°
action-door: Door
action-assault: Assault
action-overwatch: Overwatch
action-guard: Guard

weapons: Weapons
weapon: Weapon
range: Range
dice: Dice
ammo: Shots
use: Use
automatic: auto
several-hits: "{{ score }} ×{{ hits }}"
no-effect: "no"
any-range: any
next-section: next
own-section: own
trait-move: move
trait-overwatch: overwatch
trait-jams: jams
trait-section: section
trait-thrown: section
trait-arc: all in arc
trait-bio: ""
trait-sustained: "sustained +{{ most }}"
