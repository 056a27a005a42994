# An expedition's briefings, and what its record tells after each mission.
# `nemesis` is the enemy's leader, `sector` the place, and `commander` the most senior of the living.
# A line is used only if its blanks have values. None calls the leader he or it.

# A briefing opens on `passed`, a sector that was left aside, by the prize that was in it.
left-behind:
  - when: [passed-recruits]
    lines: |
      Somebody in {{ passed }} was calling for help, and went on calling for an hour.
      There were friends in {{ passed }}. They were told to hold on, which was a lie.
      A voice from {{ passed }} gave the right password, and asked how long they would be.
      Someone was beating on a pipe in {{ passed }}, in the company's own code.
  - when: [passed-relic]
    lines: |
      Something precious lay at {{ passed }}, and {{ nemesis }} would have it if they did not.
      The old charts showed a treasure at {{ passed }}, which would be seen again in the wrong hands.
      They all knew the legend of {{ passed }}, and the younger ones kept looking that way.
  - when: [passed-nest]
    lines: |
      The readings from {{ passed }} had doubled in the night.
      To leave {{ passed }} open was to have enemies at their backs from then on.
      The {{ them }} were gathering in {{ passed }}, and would go on gathering unless it was sealed.
  - when: [passed-news]
    lines: |
      The trail of {{ nemesis }} led off toward {{ passed }}, and it was still warm.
      There was much to be learned of {{ nemesis }} at {{ passed }}, for anyone with a day to spare.
      The scouts wanted {{ passed }}, where {{ nemesis }} had lately been.
  - when: [passed-surgery]
    lines: |
      The surgeon asked for {{ passed }}, where there were dressings that had not been used before.
      There was medicine in {{ passed }}, and whoever fell next would wish for it.
      A sign on the wall promised healing in {{ passed }}, and its arrow was still bright.
  - when: [passed-relay]
    lines: |
      A hiss from {{ passed }} lay over every order, and would until somebody went there.
      Something in {{ passed }} had begun to repeat their own orders back to them.
      Whoever held {{ passed }} held the vox, and the signaller said so more than once.
fork: |
  One way led to {{ passed }}.
  There were voices for {{ passed }}.
  The next turning was for {{ passed }}.
  Some would have gone by {{ passed }}.
  The shortest road ran through {{ passed }}.

# Then comes the way that was taken. The place's own story follows, so each line ends on it.
approach:
  - when: [first, forked]
    lines: |
      But the breach was still glowing when {{ commander }} chose the way to {{ sector }}.
      {{ commander }} came first through the breach, looked left and right, and pointed instead to {{ sector }}.
      But the boats had backed away and there was time for only one road, so {{ commander }} led on toward {{ sector }}.
  - when: [first]
    unless: [forked]
    lines: |
      The breach was still glowing when {{ commander }} led the way to {{ sector }}.
  - when: [last]
    lines: |
      There were no more turnings to choose between.
      {{ commander }} folded the map, which had nothing more to say.
      The last door before {{ sector }} had been left open for them.
  - when: [forked]
    unless: [first, last]
    lines: |
      {{ commander }} had that way welded shut, and turned toward {{ sector }}.
      But {{ commander }} had the map, and put a finger on {{ sector }}.
      There was no time for both, and the company went to {{ sector }}.
      {{ commander }} stood for a full minute at the turning, and then walked on to {{ sector }}.
      A chalk cross went on that hatch all the same, and an arrow on the one to {{ sector }}.
      They marched past the door with their eyes to the front, and by nightfall had reached {{ sector }}.
      That could not be helped, for {{ commander }} wanted {{ sector }}.
      It was put to one vote, which was that of {{ commander }}, and it went to {{ sector }}.
  - unless: [first, last, forked]
    lines: |
      The deck had fallen in on either side, and left only the way to {{ sector }}.
      For once there was nothing to decide, since every passage ran down to {{ sector }}.
      The hulk narrowed here, and pressed the company on toward {{ sector }}.
      Only one door would open, and behind it lay {{ sector }}.

# What must be done. A scenario with no line here tells its own story.
task:
  - {when: [to-retrieval], lines: "One case in one vault would open the place to them, and it had to be carried back by hand."}
  - {when: [to-stretcher], lines: "The one man who knew the way in could not walk, and would have to be carried."}
  - {when: [to-needle], lines: "What they needed was in one of three rooms, and the plans [did not say which|had been burned]."}
  - {when: [to-download], lines: "The codes were in a console that gave them up a line at a time, and had to be guarded while it thought."}
  - {when: [to-two-keys], lines: "The locks answered only to two consoles at once, and the builders had put them far apart."}
  - {when: [to-demolition], unless: [last], lines: "Two charges would settle the matter, if anyone could get clear of them."}
  - {when: [to-demolition, last], lines: "Two charges would bring it down on {{ nemesis }}, and the hulk would die with its master."}
  - {when: [to-seal-the-breaches], lines: "Nothing could be done there until three of its four breaches were shut."}
  - {when: [to-breakthrough], lines: "The only door that mattered was on the far side, and half the party had to reach it."}
  - {when: [to-two-roads], lines: "It could be taken only from both ends, so the party would have to divide."}
  - {when: [to-regroup], lines: "The way in parted the squads, and they had first to find each other."}
  - {when: [to-hold-out], lines: "The cutters needed eight minutes, and the {{ them }} would hear them in the first."}
  - {when: [to-descent], lines: "The way in was through a shrine on another deck, and one man there would be enough."}
  - {when: [to-blackout], lines: "Three generators kept its doors shut, and two would have to be wrecked."}
  - {when: [to-raid], lines: "A rank of frozen tanks stood in the way, and had to be broken before they thawed."}
  - {when: [to-escape], lines: "The last stretch could be crossed only by teleport, from a control room deep inside."}
  - {when: [to-establish-perimeter], lines: "It would be theirs once the four nearest ways in were held."}
  - when: [to-the-hunt]
    lines: |
      {{ nemesis }} had nowhere further to fall back to, and nothing but that one death would count.
      The order was one line long, and most of it was the name of {{ nemesis }}.

# The sector's twist. One with no line here tells its own story.
twist:
  - {when: [with-air-ducts], lines: "The ducts overhead were wide enough for a body, and had been polished by use."}
  - {when: [with-blast-shutters], lines: "A lever on the way would drop the outer shutters, and buy a little peace on credit."}
  - {when: [with-blessed-rounds], lines: "{{ commander }} handed out the last of the blessed rounds, one magazine each."}
  - {when: [with-blood-scent], lines: "The air was so still that the first blood would be smelled on every deck."}
  - {when: [with-broken-vox], lines: "The walls there swallowed half of every order."}
  - {when: [with-brownouts], lines: "The lights came on only now and then, like a slow pulse."}
  - {when: [with-cave-in], lines: "The ceiling had been groaning since they came near it."}
  - {when: [with-coolant-fog], lines: "Coolant lay in the passages in white banks, higher than a helmet."}
  - {when: [with-death-cry], lines: "There, whatever died would be heard dying a long way off."}
  - {when: [with-failing-lights], lines: "The last lamps were going out, one by one, from the far end."}
  - {when: [with-faulty-airlock], lines: "Halfway along, an airlock opened on the stars whenever it chose."}
  - {when: [with-from-behind], lines: "There was a hatch that they would have to leave at their backs."}
  - {when: [with-head-start], lines: "They would burn their reserves of power for a fast start, and limp afterward."}
  - {when: [with-heavy-gravity], lines: "The deck plates were winding up, and soon everything would weigh double."}
  - {when: [with-lockdown], lines: "The ship still believed in an emergency, and kept slamming its doors."}
  - {when: [with-lull-and-flood], lines: "The scanners showed nothing at all, which nobody liked."}
  - {when: [with-nerve-gas], lines: "Someone had once piped poison to that deck, and the valve might still turn."}
  - {when: [with-open-house], lines: "Every door was on one circuit, and something had found the switch."}
  - {when: [with-plasma-leak], lines: "Cracked conduits lined the way, and a heavy tread would finish them."}
  - {when: [with-power-surge], lines: "The power came in surges that blinded every targeter."}
  - {when: [with-rising-tide], lines: "The deep holds were stirring, and {{ commander }} meant to be finished before they emptied."}
  - {when: [with-second-wave], lines: "A second crowd of signals was on its way, a few minutes behind the first."}
  - {when: [with-sleepers], lines: "Some of the {{ them }} were asleep beside the way, though lightly."}
  - {when: [with-targeting-relay], lines: "An old relay could sharpen their aim, and would tell the whole deck where they stood."}
  - {when: [with-vengeance], lines: "They had sworn to each other that no death would go unpaid."}

# The leader is in this sector. `again` and the last meeting's end are tags.
omen:
  - unless: [again, last]
    lines: |
      It was there that they first heard {{ nemesis }}, keeping pace with them on the other side of the wall.
      The {{ them }} had fallen quiet, as they did only when {{ nemesis }} was near.
      One signal on the scanner was larger than the rest, and the company had a name for it already: {{ nemesis }}.
  - when: [was-hurt]
    lines: |
      A dragging step in the dark told them that {{ nemesis }} had lived, and remembered {{ met }}.
      {{ nemesis }} was waiting, with the wounds of {{ met }} hardly closed.
      They knew {{ nemesis }} by the scars, having made them at {{ met }}.
  - when: [was-driven-off]
    lines: |
      {{ nemesis }} had run from them at {{ met }}, and had spent the time since in choosing better ground.
      {{ nemesis }} was back, and would not make the mistake of {{ met }} again.
      Ever since {{ met }}, {{ nemesis }} had been one deck away and listening.
  - when: [was-triumphant]
    lines: |
      {{ nemesis }} had beaten them at {{ met }}, and came to this meeting without hurry.
      Things taken from the fallen at {{ met }} had been set out along the way, so that they would know {{ nemesis }} was there.
      Nobody had spoken the name of {{ nemesis }} since {{ met }}, and now nobody needed to.

# How the task went. The result follows it.
deed:
  - {when: [to-retrieval, won], lines: "The case came out of the vault, and was not put down until it was safe."}
  - {when: [to-retrieval, lost], lines: "The case that they had gone to fetch never reached the door."}
  - {when: [to-stretcher, won], lines: "The man on the stretcher came through, and gave directions the whole way."}
  - {when: [to-stretcher, lost], lines: "The stretcher did not arrive, and the way in was lost with it."}
  - {when: [to-needle, won], lines: "They found the right room, and were gone with what it held."}
  - {when: [to-needle, lost], lines: "Whichever room it had been in, it was not brought out."}
  - {when: [to-download, won], lines: "The console gave up its last line, and asked if there would be anything else."}
  - {when: [to-download, lost], lines: "The console was still thinking when there was nobody left to wait for it."}
  - {when: [to-two-keys, won], lines: "Two hands came down together, a deck apart, and the locks drew back."}
  - {when: [to-two-keys, lost], lines: "The two consoles never spoke at once, and the locks held."}
  - {when: [to-demolition, won], lines: "The charges went off behind them, and the deck jumped under their boots."}
  - {when: [to-demolition, lost], lines: "They had needed two charges and a way out, and could not have both."}
  - {when: [to-seal-the-breaches, won], lines: "The third seal closed, and the scratching on the far side began at once."}
  - {when: [to-seal-the-breaches, lost], lines: "Too many of the breaches stayed open, and the hulk kept pouring through."}
  - {when: [to-breakthrough, won], lines: "Enough of them reached the far door to hold it for the rest."}
  - {when: [to-breakthrough, lost], lines: "The far door stayed as far away as ever."}
  - {when: [to-two-roads, won], lines: "Both roads were forced, and each half claimed to have had the worse."}
  - {when: [to-two-roads, lost], lines: "They had divided to take two roads, and had not been enough for both."}
  - {when: [to-regroup, won], lines: "They found each other by the sound of the guns."}
  - {when: [to-regroup, lost], lines: "They could hear each other the whole time, and never came together."}
  - {when: [to-hold-out, won], lines: "The cutters broke through on the eighth minute, and the line was still there."}
  - {when: [to-hold-out, lost], lines: "Eight minutes turned out to be a very long time."}
  - {when: [to-descent, won], lines: "One of them reached the shrine, and one was enough."}
  - {when: [to-descent, lost], lines: "Nobody reached the shrine, though its light could be seen."}
  - {when: [to-blackout, won], lines: "The second generator died, and all down the deck the doors sighed open."}
  - {when: [to-blackout, lost], lines: "The generators hummed on, and the doors stayed shut."}
  - {when: [to-raid, won], lines: "The tanks were broken with the frost still on them."}
  - {when: [to-raid, lost], lines: "The tanks were left to thaw."}
  - {when: [to-escape, won], lines: "The teleport took hold, and the last blows fell on air."}
  - {when: [to-escape, lost], lines: "Too few stood on the plates for the teleport to be of any use."}
  - {when: [to-establish-perimeter, won], lines: "The fourth way in was stopped, and they had a border."}
  - {when: [to-establish-perimeter, lost], lines: "There was always one more way in than they could hold."}

result:
  - when: [won, last]
    lines: |
      They went through everything that the {{ them }} had left, and at the end of it was {{ nemesis }}.
      The {{ them }} spent themselves in the doorways of {{ sector }}, and it was not enough.
      Every mile of the hulk had been for those few minutes, and they did not waste them.
  - when: [lost, last]
    lines: |
      The {{ them }} had kept their best for {{ sector }}.
      They came within earshot of {{ nemesis }}, and no nearer.
      There was no way round {{ sector }}, and it turned out that there was no way through.
  - when: [won]
    unless: [last]
    lines: |
      When the firing stopped, {{ sector }} belonged to the {{ us }}.
      It was done, and {{ sector }} was marked on the map in ink.
      The {{ them }} gave up {{ sector }} one door at a time.
      The word came back from {{ sector }} at last, and it was the right one.
      The plan for {{ sector }} lasted almost to the end, and stubbornness did the rest.
      The enemy had left {{ sector }}, unless the dead were counted.
      They took {{ sector }}, and stood a while listening to the guns cool.
      Afterward {{ sector }} was so quiet that they lowered their voices.
      The {{ us }} had come for {{ sector }}, and they got it.
  - when: [lost]
    unless: [last]
    lines: |
      The {{ them }} kept {{ sector }}.
      It went wrong at one corner of {{ sector }}, and then everywhere.
      The rest of the company listened to {{ sector }} on the vox until there was nothing to hear.
      There were more of them at {{ sector }} than there were shells.
      The attack on {{ sector }} got near enough to see what it had come for.
      They were thrown out of {{ sector }}, and had to cut a way round it.
      Nobody who was at {{ sector }} gives the same account of how it was lost.
      The {{ them }} let them a long way into {{ sector }} before closing the way out.
      The log has one line for {{ sector }}, and the pen went through the page.

# Who died. `dead` names up to three, `first_dead` is the most senior, and `toll` is how many.
dead:
  - when: [one-dead]
    lines: |
      {{ dead }} did not get up again.
      It cost the life of {{ dead }}.
      The roll was called afterward, and stopped for a moment at {{ dead }}.
      They left {{ dead }} where he fell, facing the right way.
      The name of {{ dead }} was scratched on the nearest wall.
      {{ dead }} was killed between one word and the next.
  - when: [few-dead]
    lines: |
      {{ dead }} were left in the corridors.
      The price was {{ dead }}.
      The rites were said for {{ dead }}, on the march.
      Nothing could be brought away of {{ dead }}.
      {{ Toll }} signals went flat: {{ dead }}.
      For {{ dead }} the expedition ended there.
  - when: [many-dead]
    lines: |
      {{ Toll }} died, {{ first_dead }} among them.
      It took some time to read out the dead, from {{ first_dead }} down to {{ last_dead }}.
      The roll was shorter by {{ toll }} names, and the first of them was {{ first_dead }}.
      {{ Toll }} candles were lit that night, the tallest for {{ first_dead }}.
      The {{ them }} took {{ toll }} lives, and did not know that one was {{ first_dead }}.
  - when: [unscathed]
    lines: |
      Everyone who went in walked out.
      The armour took all the harm that was done.
      Not one of them fell, and nobody counted on that again.

# `wounded` names one or two, `first_wounded` is the most senior, and `hurt` is how many.
wounded:
  - when: [few-wounded]
    lines: |
      They had given up {{ wounded }} for dead, and were wrong.
      It took a cutting torch to get {{ wounded }} out alive.
      There was still breath in {{ wounded }}, though not much.
      Somebody went back for {{ wounded }}, against orders.
      A door was taken off its runners to carry {{ wounded }}.
  - when: [many-wounded]
    lines: |
      {{ Hurt }} were dragged out alive, {{ first_wounded }} last of all.
      {{ first_wounded }} came in hours later on hands and knees, one of {{ hurt }} who had been left for dead.
      The reserve went in with hooks and chains, and brought back {{ hurt }} who still breathed.
      {{ Hurt }} lay wounded along the wall that night, and {{ first_wounded }} kept them awake with talk.
      Of those who had gone down, {{ hurt }} were found alive under the enemy's dead.
      The surgeon's list had {{ hurt }} names, and {{ first_wounded }} asked to be put at the end of it.

# `slayer` has made the most kills, `tally`.
slayer:
  - unless: [slayer-fell]
    lines: |
      {{ slayer }} had killed {{ tally }}, and asked only whether there were more.
      {{ Tally }} of the enemy fell to {{ slayer }}.
      The way back was marked by the {{ tally }} that {{ slayer }} had killed.
      {{ slayer }} accounted for {{ tally }}, and said that it was the corridor that did it.
      The tally gave {{ tally }} to {{ slayer }}, who had not been counting.
      Those who saw {{ slayer }} kill {{ tally }} have made it more in the telling.
  - when: [slayer-fell]
    lines: |
      {{ slayer }} killed {{ tally }} before they pulled him down.
      For a while {{ slayer }} held one junction alone, and left {{ tally }} dead in it.
      To get at {{ slayer }}, they had to climb over {{ tally }} of their own.
      It cost the enemy {{ tally }} to put {{ slayer }} on the deck.
      {{ slayer }} went down with {{ tally }} to his name, and reaching for one more.
      They found {{ slayer }} by following the {{ tally }} that he had killed.

# The commander has died, and `commander` is his heir.
succession: |
  {{ old_commander }} had led them since the breach, and for an hour the company simply stood where it was. Then {{ commander }} picked up the map, swore what would be done to {{ nemesis }}, and was obeyed.
  Nobody had thought that {{ old_commander }} could die. {{ commander }} took the command without a speech, and cut the name of {{ nemesis }} into his own gauntlet.
  They kept waiting for the voice of {{ old_commander }}, which had always come at such times. The voice that came was that of {{ commander }}, and it promised them {{ nemesis }}.
succession-again: |
  The command had killed {{ old_commander }} too. {{ commander }} took it, and the oath that went with it.
  With {{ old_commander }} gone it was the turn of {{ commander }}, who had never expected to give an order.
  {{ commander }} was the next to lead, and did not ask how long {{ old_commander }} had lasted.

prize:
  - when: [prize-recruits]
    lines: |
      Out of the dark walked {{ recruit }} and those who had waited with him, asking what year it was and where to stand.
      {{ recruit }} reported his squad present and fit, as if it had been a day.
      The company was one squad stronger, and {{ recruit }} had debts of his own to collect.
  - when: [prize-relic]
    lines: |
      They brought out {{ relic }}, and by common consent it went to {{ bearer }}.
      {{ bearer }} wiped the dust from {{ relic }}, and it woke as though it knew him.
      After so long in the dark, {{ relic }} had a bearer again in {{ bearer }}.
  - when: [prize-nest]
    lines: |
      The place was welded shut with most of its garrison inside, and the hulk was quieter from then on.
      Nothing would come out of there again, and the {{ them }} would feel the lack.
      They sealed it, and the hammering behind the seal grew fainter all night.
  - when: [prize-news]
    lines: |
      Now they knew where {{ nemesis }} slept, and by which ways help would come.
      {{ commander }} studied what they had found until the habits of {{ nemesis }} were as familiar as his own.
      It was all there: the rounds that {{ nemesis }} made, and the doors that could be shut on them.
  - when: [prize-surgery]
    lines: |
      That night there were clean knives and blood to spare, and every man stood up whole.
      They carried off all the stores that they could, and a wound was no longer a sentence.
      The old engines stitched whoever was put before them, and asked for more.
  - when: [prize-relay]
    lines: |
      The static stopped, and for the first time since the breach they could hear each other breathe.
      From then on an order from {{ commander }} reached every helmet at once.
      The hulk's own wires carried the company's voice now.
forgone:
  - {when: [forgone-recruits], lines: "Those who had waited there so long [had heard the guns come near, and then heard them go|were not reached]."}
  - {when: [forgone-relic], lines: "[The dust was left to settle again on|They had come within a few doors of] {{ relic }}."}
  - {when: [forgone-nest], lines: "[The place stayed open, and now it had been stirred|It was never sealed, and they would hear from it again]."}
  - {when: [forgone-news], lines: "Of {{ nemesis }} they had learned nothing [new|that they wished to know]."}
  - {when: [forgone-surgery], lines: "[The medicine stayed on its shelves|They had gone for dressings, and come back needing more]."}
  - {when: [forgone-relay], lines: "[The static closed over them again|They went on with hand signs]."}
relic-lost: |
  {{ lost_relic }} went back into the dark that it had come from.
  Somewhere in there, {{ lost_relic }} is waiting for the next company.

meeting:
  - when: [hurt]
    lines: |
      {{ nemesis }} went down under their fire, but when they came for the body there was only a trail.
      They saw {{ nemesis }} fall, and saw the {{ them }} die in heaps to drag their master clear.
      A piece of {{ nemesis }} was left on the deck, and the company carried it on a pole.
      {{ nemesis }} screamed, a thing that nobody had known was possible, and was gone down a shaft.
  - when: [driven-off]
    lines: |
      {{ nemesis }} watched the end from a doorway, looked at each of them in turn, and withdrew.
      {{ nemesis }} gave ground for the first time in an age, and did not forgive it.
      Of {{ nemesis }} they saw only a back, going away.
      {{ nemesis }} left the rest to die, and went deeper in.
  - when: [triumphant]
    unless: [last]
    lines: |
      {{ nemesis }} walked among the fallen afterward, taking time over each.
      All that night the voice of {{ nemesis }} came over the channels of the fallen.
      {{ nemesis }} did not trouble to pursue, knowing where they were going.
      The {{ them }} had seen {{ nemesis }} win, and more came to follow.

answer:
  - {when: [against-gun], lines: "The {{ them }} had learned how far a gun could see, and kept just beyond it."}
  - {when: [against-fire], lines: "The {{ them }} had seen enough of fire, and the next came wrapped in wet hide and scrap."}
  - {when: [against-heavy], lines: "The {{ them }} knew the sound of the heavy guns by now, and no longer came at them in file."}
  - {when: [against-blade], lines: "The {{ them }} had studied the company's blades, and had begun to feint."}

# The end. `living` of `company` are alive, and `hero` has the most kills, `hero_kills`.
ending:
  - when: [won]
    lines: |
      {{ nemesis }} died in the heart of the {{ hulk }}, and on every deck the {{ them }} stopped where they stood.
      It was over for {{ nemesis }}, and the {{ hulk }} was only a wreck again.
      They made very sure of {{ nemesis }}, and then {{ commander }} called for the boats.
  - when: [lost]
    unless: [broken]
    lines: |
      The company had crossed the whole of the {{ hulk }}, and {{ nemesis }} was one room too far.
      {{ nemesis }} still keeps the heart of the {{ hulk }}, and has new trophies to arrange.
      The last signal from the heart of the {{ hulk }} was not in any voice of the company's, and {{ nemesis }} sent it twice.
  - when: [broken]
    lines: |
      Too few were left to go on, and {{ nemesis }} never had to defend the heart of the {{ hulk }}.
      The expedition ended at {{ sector }}, with the heart of the {{ hulk }} still ahead and {{ nemesis }} in it.
reckoning:
  - when: [one-left]
    lines: |
      Of {{ company }} who had served, only {{ commander }} went back through the breach.
      The boats had been built for {{ company }}, and {{ commander }} went home in them alone.
  - unless: [nobody-left, one-left]
    lines: |
      Of {{ company }} who had served, {{ living }} went back through the breach, and {{ commander }} was the last to leave.
      {{ commander }} counted {{ living }} into the boats, out of {{ company }}, and then counted again.
  - when: [nobody-left]
    lines: |
      The boats waited at the breach for three days, and went home empty.
# `captain` led them in, and fell at `captains_grave`.
captain:
  - when: [won]
    lines: |
      Before the boats left, somebody went to {{ captains_grave }} to tell {{ captain }} that it was done.
      The victory is entered under the name of {{ captain }}, who fell at {{ captains_grave }}.
  - when: [lost]
    lines: |
      {{ captain }}, who fell at {{ captains_grave }}, was spared the reckoning.
      It is still argued whether it would have gone otherwise if {{ captain }} had come back from {{ captains_grave }}.
hero:
  - unless: [hero-died]
    lines: |
      {{ hero }} had killed {{ hero_kills }} on the way, and never afterward sat with his back to a door.
      The young ones are told of {{ hero }}, who killed {{ hero_kills }} and lived, and who leaves the room when it is told.
  - when: [hero-died]
    lines: |
      {{ hero }}, who killed {{ hero_kills }}, is still aboard, at {{ grave }}.
      No one killed more than the {{ hero_kills }} of {{ hero }}, and his place at table has been laid ever since {{ grave }}.
legacy:
  - when: [won]
    lines: |
      On {{ place }} they were told that the danger had been exaggerated.
      The people of {{ place }} never learned the names, which is why they are written here.
  - when: [lost]
    lines: |
      The {{ hulk }} drifts on toward {{ place }}, and this map is for whoever goes in next.
      Another company is being found. It will be given this book.

# `titled` is the commander with his rank.
arrival: |
  The {{ hulk }}, {{ @pasts.was }}, came out of the warp {{ span }} from {{ place }}.
  {{ @pasts.Was }}, the {{ hulk }} had been falling toward {{ place }} for {{ age }}.
  In the year that the {{ hulk }} came to {{ place }}, it could be seen there by daylight.
prologue: |
  {{ titled }} took a company of {{ company }} aboard, to find what ruled there and end it. Its name was {{ nemesis }}.
  One company could be spared: {{ company }} in all, under {{ titled }}. Against them were the {{ them }}, and whatever they did was the will of {{ nemesis }}.
  The orders given to {{ titled }} were to cut a way in with a company of {{ company }}, and not to come back while {{ nemesis }} lived.
