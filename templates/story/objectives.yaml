# Why each scenario of `mission any` is fought, and what must be done. No line promises a rule
# that its scenario lacks.

retrieval-why: |
  A [banner|sword|chalice|helm] that the Chapter has mourned for {{ age }} is lying on the floor of a vault inside.
  A probe has sent back [one picture|three pictures|a blurred picture] of a vault, and of a [casket|book|gauntlet] with the Chapter's seal on it.
  The [crown|charter|founding stone] of {{ place }} went aboard for safe keeping {{ age }} ago, and is wanted back.
  The last boarders left their [standard|reliquary|saint's skull] in a vault, so that it would not be with them when they died.

retrieval-task: |
  The {{ us }} must go in through {{ @hulk.district }}, and come out again by a way that the {{ them }} will have learned.
  Getting to it through {{ @hulk.district }} is the easy half, {{ leader }} says.
  Whoever is still standing will carry it back through {{ @hulk.district }}.

stretcher-why: |
  One [sergeant|scout|apothecary] of the first wave is still alive, in a sick bay, with both legs crushed.
  A suit beacon has been [pulsing|calling|ticking] from the sick bay for [two|three|five] days, and the heart inside it has not stopped.
  The only man who has seen the heart of the brood lies [senseless|paralysed|half frozen] where his friends hid him.
  A [navigator|tech-priest|chaplain] whom {{ place }} cannot spare has been found breathing, and cannot be teleported.

stretcher-task: |
  The {{ us }} must carry him out through {{ @hulk.district }}, at the pace of whoever has him.
  A boat is waiting beyond {{ @hulk.district }}, and the {{ us }} will take turns with the weight.
  {{ leader }} means to bring him through {{ @hulk.district }}, even if it costs more men than it saves.

needle-why: |
  The manifest lists a [gene-seed flask|pattern core|star chart] of great price, and gives three different stores for it.
  A dying [purser|steward|quartermaster] hid the ship's one treasure, and left two decoys that scan just like it.
  Three signals answer to the code of the lost [reliquary|data crypt|seal of office], and two of them are echoes.
  What {{ place }} wants is no larger than a [fist|helmet|prayer book], and the scanners can only narrow it to three rooms.

needle-task: |
  The {{ us }} must open crates across {{ @hulk.district }} until they are lucky.
  {{ leader }} will search {{ @hulk.district }} room by room, and the finder is to teleport without a word.
  Someone will have to turn his back on {{ @hulk.district }} for long enough to look.

download-why: |
  The ship's archive remembers every world at which the {{ them }} have been [put ashore|let off|left to breed].
  One [cogitator|memory stack|logic engine] aboard still holds the plans of the whole wreck, and it is too large to move.
  The archive knows a [safe route|lost passage|forgotten road] through the warp, for which {{ place }} would give a fleet.
  The crew spent their last [week|night|month] dictating what they had learned about the {{ them }}.

download-task: |
  The machine is slow, so the {{ us }} must cross {{ @hulk.district }} and then stand still.
  Beyond {{ @hulk.district }}, one of the {{ us }} will coax it while the others hold the doors.
  {{ leader }} can hurry through {{ @hulk.district }}, but nobody can hurry the machine.

two-keys-why: |
  The builders trusted no one man with the [scuttling charges|reactor|main guns], and put the two keys a long walk apart.
  The [warp engine|void shield|distress beacon] can be shut down only from two rooms at once.
  It takes two officers to turn the wreck away from {{ place }}, and the last two died {{ age }} ago.
  The [purge|decompression|sterilising] order must be given twice, from two desks, in the same breath.

two-keys-task: |
  The {{ us }} must part company in {{ @hulk.district }}, and neither half can win alone.
  {{ leader }} will take one party through {{ @hulk.district }}, and trust that the other is alive.
  Whoever gets through {{ @hulk.district }} first will have to wait, with the {{ them }} at the door.

demolition-why: |
  Two magazines lie against the [keel|spine|main frame] of the wreck, and their shells are still good.
  The guns of {{ place }} have only [scratched|warmed|dented] the hull, but it carries enough powder to break itself.
  An earlier party laid charges in [both magazines|two shell rooms], and did not live to arm them.
  The nest is built round two stores of [torpedoes|mining explosive|old warheads], for the warmth.

demolition-task: |
  The {{ us }} must arm both and get clear through {{ @hulk.district }}, for it takes two to fire them from outside.
  {{ leader }} has a route through {{ @hulk.district }} that passes both, and ends at a boat.
  Nobody is asked to die in {{ @hulk.district }}: two must come back to turn the firing keys.

seal-the-breaches-why: |
  The deck must hold [air|gas|pressure] before it can be poisoned, and four seals stand open.
  The wreck is leaking [spores|eggs|something alive] over {{ place }} through four open seals.
  The salvage crews will not come aboard until the deck is [tight|sealed|shut off], and the motors of its seals are dead.
  Four hand wheels, untouched for {{ age }}, are all that can close this deck off from the void.

seal-the-breaches-task: |
  Three will do, and each lies at the end of a blind passage in {{ @hulk.district }}.
  The {{ us }} must close three by hand, with their backs to {{ @hulk.district }}.
  {{ leader }} may leave one of them open, and has been studying the plan of {{ @hulk.district }}.

burn-the-nests-why: |
  Two rooms have been [plastered|packed|hung] from floor to roof with eggs, which shells only scatter.
  The {{ them }} have made two nests, so that one would [survive|outlive|replace] the other.
  A [mould|growth|resin] that feeds the whole brood is spreading from two chambers, and nothing but fire stops it.
  The next generation meant for {{ place }} is ripening in two [warm|wet|dark] rooms.

burn-the-nests-task: |
  Every burst that the {{ us }} spend in {{ @hulk.district }} is one that they may want at the end.
  The rest of the {{ us }} are there to get a flamer through {{ @hulk.district }} alive.
  {{ leader }} has counted the fuel twice, and then looked at the plan of {{ @hulk.district }} again.

breakthrough-why: |
  Another company is [pinned|surrounded|dying] on the far side of this deck, and there is no way round.
  The torpedo struck [two|three|five] decks from where it was aimed, and the war is somewhere else.
  The [bridge|engine hall|citadel] can be stormed from behind, if enough men can be got there.
  The boats that should have waited here have moved to a [safer|quieter|farther] lock.

breakthrough-task: |
  The {{ us }} must get through {{ @hulk.district }}, and half of them is the least that will be any use.
  {{ leader }} has ordered that nobody stop in {{ @hulk.district }} for the fallen.
  There is no end to the {{ them }} in {{ @hulk.district }}, so ground is worth more than kills.

two-roads-why: |
  The [throne room|great nest|reactor hall] has two doors, and must be attacked by both.
  Two outposts have lost their [vox|signal|link], and the same warning must reach each.
  The plan for the next deck is a pincer, and both its jaws start from [here|this landing|one breach].
  Two [lifts|gun decks|pump houses] must be manned before the main assault, and each takes a pair.

two-roads-task: |
  The {{ us }} must divide in {{ @hulk.district }}, and the {{ them }} need stop only one party.
  {{ leader }} must decide in {{ @hulk.district }} who goes which way.
  A pair must leave {{ @hulk.district }} by each road, whatever happens on the other.

regroup-why: |
  The teleporter [stuttered|slipped|was a hair out], and the force has arrived in pieces.
  A [warp eddy|flicker of the shields|fault in the beacon] has thrown the squads to opposite ends of the deck.
  The two boarding torpedoes were meant to strike side by side, and [one glanced off|they did not|the wreck rolled].
  The {{ them }} were waiting between the two landing places, as though they had [read the plan|been told|chosen them].

regroup-task: |
  The {{ us }} must find each other in {{ @hulk.district }} before they are found.
  {{ leader }} has named one room in {{ @hulk.district }}, and will wait there for every man alive.
  Nothing else can be attempted in {{ @hulk.district }} until the {{ us }} are one force again.

hold-out-why: |
  The work is done, but the teleporter has [blown a coil|lost its lock|to be recharged], and the {{ them }} know where the {{ us }} are.
  The ship has had to [stand off|turn away|go round the wreck], and cannot take anybody back until it returns.
  The {{ us }} have been put down as bait, to draw the brood from [the real attack|another deck|the salvage crews].
  A [storm|flare|tide] in the warp has cut the beam, and it will pass.

hold-out-task: |
  There is nowhere to go in {{ @hulk.district }}, and nothing to do but last.
  {{ leader }} has chosen some ground in {{ @hulk.district }}, and told them how long.
  What is left of the {{ us }} will be lifted out of {{ @hulk.district }}, if it is enough to lock on to.

the-hunt-why: |
  The thing that thinks for this brood has grown too [fat|old|heavy] to run far, and has never needed to.
  Every one of the {{ them }} aboard answers to one [swollen|ancient|pale] beast, whose lair has at last been found.
  The dreams that trouble {{ place }} all come from one [skull|mind|sleeper], and it is on this deck.
  [Two|Three|Four] purges have failed because one creature slipped away, and bred again.

the-hunt-task: |
  The {{ us }} must corner it in {{ @hulk.district }}, while its children come to die for it.
  It will not stand and fight in {{ @hulk.district }} unless {{ leader }} leaves it no door.
  Nothing else that the {{ us }} kill in {{ @hulk.district }} will count.

descent-why: |
  A whole company can teleport to the shrine, once one suit stands there as a [beacon|marker|lamp].
  The [saint|founder|first captain] of {{ place }} lies in a shrine aboard, and the oath is that somebody will kneel there.
  The shrine is the one room that the {{ them }} [go round|never enter|have left clean], and somebody must see why.
  The fleet's guns need a mark in the very middle of the wreck, and a [suit|man|transponder] will serve.

descent-task: |
  The way runs over two decks of {{ @hulk.district }}, and a ladder takes one man at a time.
  {{ leader }} expects to spend the whole force in {{ @hulk.district }} to get one man there.
  The {{ us }} must trust their weight to the ladders of {{ @hulk.district }}.

blackout-why: |
  Three generators keep up the shield that has [turned|swallowed|shrugged off] every shot from {{ place }}.
  The wreck's [guns|turrets|batteries] fire by themselves at anything that comes near, and three dynamos feed them.
  The brood would freeze without the three [furnaces|generators|old piles] that it has learned to tend.
  Something is jamming every [vox|beacon|astropath] near {{ place }}, and it draws on three engine rooms.

blackout-task: |
  One cannot carry the load alone, so the {{ us }} must break two, anywhere in {{ @hulk.district }}.
  {{ leader }} may pick any two, and the {{ them }} must guard all of {{ @hulk.district }}.
  The {{ us }} are to go through {{ @hulk.district }} and wreck two, by whatever comes to hand.
