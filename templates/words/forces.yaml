# The words of force sheets, army lists and the reference. Rules and wargear are in the definitions.
level: "{{ title }}, level {{ level }}"
lone: Character
published: Squad
die: D6
blip-die: "{{ kind }} blips"

phase-out-title: Phase Out
phase-out-text: >-
  Of the {{ counted }} models that can repair themselves, if {{ left }} or fewer are standing as the
  Necron turn begins, the whole force vanishes. Test before any repairs.
cards-title: Psychic Attack Cards
cards-text: This force has a psyker who needs the deck from the Genestealer expansion.

models: Models
model: Model
ap: AP
front: Close assault
flank: Side / rear
hit-as: Hit as
special: Special
repairs: "Self Repair {{ score }}"
commands: "+{{ points }} command points"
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

weapons: Weapons
weapon: Weapon
range: Range
dice: Dice
ammo: Shots
use: Use
automatic: auto
any-range: any
next-section: next
trait-move: move
trait-overwatch: overwatch
trait-jams: jams
trait-section: section
trait-thrown: adjoining section
trait-arc: all in arc
trait-bio: ""
trait-no-repair: no repair
trait-sustained: "sustained +{{ most }}"
