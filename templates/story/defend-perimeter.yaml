# Why the line must hold. Nothing may reach either deployment corridor. `landing` is where.

reason: |
  A [drumming|scraping|murmur] began in the walls [an hour|two hours|a watch] ago, and has now gone all the way round.
  The {{ them }} have sent [one|two|three] of their own into the lamplight to be shot, in order to learn [where the guns are|the range|how long a reload takes].
  The tripwires were set at [fifty|eighty|a hundred] yards, and have been found [coiled neatly|moved closer|reset behind the sentries].
  The scanner's operator has been asked to stop [counting aloud|giving the total|reading out the range], since it passed [sixty|ninety|a hundred].
  What was taken in [ten|twenty|forty] minutes must now be kept for [a night|a day|as long as anyone can foresee].
  The seals are holding, but the {{ them }} have been heard [digging|cutting|working] [above|below|beside] them.
  A [helmet|gauntlet|lamp] from the outer picket has been [rolled|thrown|slid] back down the corridor, by way of notice.
  It has grown [warmer|closer|louder] along the whole front in the last [ten minutes|quarter hour|hour], as it does when a crowd gathers.
  The enemy knows to a yard where the foothold is [thinnest|weakest], having lived here [for years|much longer|all along].
  Every [lamp|flare|spare light] has been set out facing the dark, and they show about [ten|fifteen|twenty] paces of it.
  [Twice|Three times|Four times] the alarm has been false, and the {{ them }} were [timing the response|watching each time|the cause of it].
  The [landing ground|foothold|breach] is won, and the {{ them }} want it back before [it can be stocked|the guns are landed|the next watch].
  For [an hour|two hours|most of a watch] there has been no sound at all, which [fools nobody|is how it starts|is worse].
  The {{ them }} have tried each of the sealed ways [once|twice|in turn], [gently|patiently|without a sound], and gone to look for others.
  Behind the line lie the [stores|air plant|wounded] and the [boats|only way home|teleport beacon], with nobody to spare for guarding them.
  The scanners show the [far decks|holds|nests] emptying, [one after another|from the stern forward|tier by tier], all in this direction.
  Four ways in are shut, and [the survey|a second look|a draught on the back of the neck] has found [the rest|several more|that there are others].
  The perimeter looks solid on the chart that was sent to {{ place }}.
  The {{ them }} have been counting the [sentries|guns|lamps] for [six|nine|eleven] hours, and have finished.
  {{ @hulk.Command }} has been told that the foothold is secure, and it would be as well to make it so.
  The sensors beyond the line are failing in order, the [farthest|outermost] first, [about one a minute|at a walking pace|faster than a man can run].
  One enemy among the [ammunition|fuel drums|stretchers] would undo everything that has been [gained|paid for] here.
  There is no [second line|inner wall|last redoubt], because there was [nobody to put in it|no room for one|no time to choose one].
  The last [patrol|listening post|picket] sent back [a number|a bearing|an all-clear], and then a correction, and then nothing.
  The {{ them }} cannot let a [foothold|bridgehead|lit corridor] stand, and can afford to lose [ten|twenty|thirty] for one in removing it.
  All night the {{ them }} have been moving something [up|closer], a little at a time, on [both flanks|every side].
  If the foothold goes, there is nothing between this ship and {{ place }}.
  The barricades are made of [ration crates|deck plates|spare armour] and [wire|chain|cargo net], and are chiefly of use as a mark to aim over.

task: |
  The {{ us }} may stand where they like in {{ landing }}, so long as nothing gets past.
  Two corridors lead back from {{ landing }}, and the {{ them }} must not set foot in either.
  The {{ us }} have paced out every line of fire in {{ landing }}, and must now choose.
  The {{ us }} are to hold {{ landing }}, whatever is sent against it.
  It does not matter how many die in {{ landing }}, if none gets through.
  The {{ us }} can give up any part of {{ landing }} except the two corridors behind them.
  The order for {{ landing }} is one word long.
  The {{ us }} must be right at every junction in {{ landing }}, and the {{ them }} at only one.
  There is nothing to capture in {{ landing }} and nowhere to go, only two corridors to keep.
  The {{ us }} will meet the attack in {{ landing }}, where it must come in single file.
  Whatever enters {{ landing }} has to die there.
  The {{ us }} have until the first contact to decide where in {{ landing }} they would like to be found.
  The line runs through {{ landing }}, and it is made of {{ us }}.
  The {{ us }} are to keep two corridors in {{ landing }} empty, by whatever means are left.
