# How a campaign's briefing picks up from the mission before. `won`, `lost`, `drawn` or `quiet` says
# how that went, and `after-<scenario>` what it was. A line is used only if its blanks have values.

# What was won or lost. These claim no deaths and no kills, which the lists below tell.
result:
  - when: [after-reconnaissance, won]
    lines: |
      The scouts came home with a name for what lives in the {{ hulk }}, and the name is {{ them }}.
      The reconnaissance has put an end to hoping that the {{ hulk }} is empty.
      The scouts' pictures have been shown once, to those who needed to see them.
      The scouts saw what they were sent to see, and it saw them.
      Thanks to the scouts, the {{ us }} know what is waiting, and roughly where.
      The scouts' report took four minutes, and nobody had any questions.
  - when: [after-reconnaissance, lost]
    lines: |
      The reconnaissance cost more than it learned.
      The scouts were meant to look and leave, and the {{ them }} did not allow it.
      All that the scouting of the {{ hulk }} has proved is that the {{ them }} were ready.
      The scouts' last pictures show a ceiling, and then the ceiling moving.
      The reconnaissance failed, and the {{ them }} now know the sound of a teleport.
      The first visit to the {{ hulk }} has been entered in the log as a warning.
  - when: [after-establish-perimeter, won]
    lines: |
      Four entries are sealed, and a few yards of the {{ hulk }} belong to the {{ us }}.
      The foothold was won one hatch at a time.
      The {{ us }} have their perimeter, and can hear the {{ them }} feeling along the outside of it.
      The fourth seal went on with something hammering at the other side.
      The breach is safe for now, and someone has chalked the date beside it.
      The landing held, and the first stores are coming in through the hole.
  - when: [after-establish-perimeter, lost]
    lines: |
      The last landing was thrown back with its doors still open.
      A spent torpedo sticks out of the {{ hulk }} to mark where the perimeter should have been.
      The {{ them }} have overrun one landing, and learned from it how the thing is done.
      The breach could not be held, so there must be another.
      The boarding failed, and its lamps can still be seen burning through the hole.
      There is still no foothold, and there are fewer torpedoes to win one with.
  - when: [after-defend-perimeter, won]
    lines: |
      The {{ them }} came for the perimeter, and did not get it.
      The line held, and the {{ us }} are free to think of attacking.
      Nothing reached the two corridors, though the marks show how near it came.
      The counter-attack has drawn off into the depths of the {{ hulk }}.
      The foothold has been tested, and will bear weight.
      The perimeter stands where it stood, and is believed in now.
  - when: [after-defend-perimeter, lost]
    lines: |
      The line broke, and the {{ them }} were loose behind it for eleven minutes.
      The perimeter gave way at one corner, and one was enough.
      The {{ them }} got through to the boats, and the {{ us }} can no longer afford to wait.
      The defence failed, and what was the safest place on the {{ hulk }} is being hosed down.
      The {{ them }} have been inside the perimeter, and nobody sleeps there now.
      Since the line fell, there has been no rear to send anyone to.
  - when: [quiet]
    lines: |
      The watch stood all night at the perimeter, and nothing came.
      The attack that everyone expected was never made, so the {{ them }} are saving themselves for something.
      The {{ them }} looked at the line, and let it be.
      Not a shot was fired at the perimeter, and the sentries have come off watch more tired than from a battle.
      The {{ them }} have left the foothold alone, as if it did not matter.
      The guns on the perimeter were loaded, aimed for nine hours, and unloaded.
  - when: [after-raid, won]
    lines: |
      The tanks are broken, and what slept in them has been washed down the drains.
      The {{ @hulk.sleepers }} died without opening their eyes, and all over the {{ hulk }} something howled.
      The raid got through, and the {{ them }} will have nobody to think for them.
      There is glass on the floor of the control room, and nothing left there to wake.
      With their {{ @hulk.sleepers }} dead in the ice, the {{ them }} have only hunger to go on.
      The sleepers were reached in time, by a margin that is not being discussed.
  - when: [after-raid, lost]
    lines: |
      The raid failed, and the tanks stand open and dripping.
      The {{ @hulk.sleepers }} are awake, and everyone aboard has the same headache.
      Wet footprints lead away from the cryogenic tanks.
      The {{ us }} did not reach the sleepers in time, and now the {{ them }} move like one animal.
      Since the raid fell short, a voice has been finishing the sentries' thoughts for them.
      The {{ @hulk.sleepers }} have risen, and the {{ hulk }} has a mind again.
  - when: [after-search-and-destroy, lost]
    lines: |
      The last sweep went in, and the {{ them }} closed over it.
      The deck that was to be cleared is as full as ever.
      One more search has ended with the searchers being found.
      The hunt failed, and its chalk arrows are still on the walls, all pointing in.
      The {{ them }} have kept their deck, and have some new armour to nest in.
      The purge of the {{ hulk }} has to be begun again from the first door.
      The sweep reported [three|four|five] rooms clear, and then stopped reporting.
      The ground that the last party took was lost again within the hour.
  - when: [after-last-stand-passage, won]
    lines: |
      Another door is shut and wedged, with the brood behind it.
      The last sector is crossed, and there is no reason to remember it.
      The way is won as far as this corridor.
      The brood has fallen back a little, to a place that it likes better.
      There was time at the last door for a mouthful of water.
      A notch is cut in a shoulder plate for the ground just covered.
      The beacon is louder than it was one sector ago.
      That stretch of the {{ hulk }} is behind, and has gone quiet again.
      The far corridor was reached, and turned out to lead to this one.
      The Genestealers could not close the last passage, and will try harder with the next.
      Daylight is one bulkhead further behind.
      The guns have had a minute to cool since the last crossing.
  - when: [after-rapid-penetration, won]
    lines: |
      The first squad broke through, and brought word of what has emptied the outpost.
      Enough of the first squad got out to say where the brood is thickest.
      The run for the next sector succeeded, with the brood a door behind.
  - when: [after-rapid-penetration, drawn]
    lines: |
      Only a remnant of the first squad got through, and a man has been spared to see to it.
      The breakout half succeeded, which leaves the next squad a man short.
  - when: [after-perimeter-closure, won]
    lines: |
      All four ways up are shut, and the landing has gone ahead.
      The last of the four shafts was capped with claws coming through it.
      Nothing more can climb out of the lower levels unseen.
  - when: [after-perimeter-closure, drawn]
    lines: |
      One shaft could not be shut, and a Marine who is needed below has been left to watch it.
      The closure fell one short, and the gap has a sentry who cannot be spared.
  - when: [after-prolonged-stalking, won]
    lines: |
      The lower level was cleared, and for an hour it seemed to be over.
      The hunt below ended with a Marine standing, and was taken for the end.
      The Genestealers on the lower level are dead, but they were not all that lived there.
  - when: [after-hold-tight, won]
    lines: |
      The line in the passages held for as long as it was asked to, and the Hybrids bled for it.
      The Hybrids were kept from the surface until help came.
  - when: [after-hold-tight, drawn]
    lines: |
      The squad in the passages fell within minutes of relief, and took many Hybrids with it.
      Help came to the passages a little too late, and found the barrels still hot.
  - when: [after-hold-tight, lost]
    lines: |
      The squad in the passages was overrun early, and the Hybrids have used the time.
      The passages fell long before help came, and help walked into what had been prepared for it.

# The same, after any other mission, and once the lines above are used up.
any-result:
  - when: [won]
    lines: |
      The last fight went to the {{ us }}.
      The {{ us }} did what they were last sent to do, and have been rewarded with more.
      The {{ them }} have lost a round, and are not used to it.
      One victory is in the log, in ink that is hardly dry.
      The ground just won is already being called quiet.
      The {{ us }} carried the day, so far as there are days here.
      It went well last time, which makes the veterans uneasy.
      The {{ them }} gave way, but not far.
      The last order was carried out to the letter.
      Success has brought the {{ us }} a little further from help.
  - when: [lost]
    lines: |
      The last fight went to the {{ them }}.
      The {{ us }} have been beaten, and have had [an hour|a night|one watch] to think about it.
      The last plan was a good one, and the {{ them }} ignored it.
      A defeat has been entered in the log, in as few words as possible.
      The {{ them }} have won once more, and are bolder for it.
      Nothing was gained by the last attempt except a knowledge of how it fails.
      What was tried last time will not be tried in that way again.
      The recordings of the defeat have been studied until they wore through.
      The {{ them }} hold everything that they held before.
      The last party's frequency has been left open, in case.
      There has been a reverse, and no speech about it.
      The map has been redrawn, and the part that is safe is smaller.
  - when: [drawn]
    lines: |
      The last fight settled nothing.
      Both sides drew off from the last meeting, and both are counting.
      The {{ us }} got half of what they went for.
      Neither side could finish it last time.
      The last action is down in the log as neither one thing nor the other.

# Who fell. `dead` names up to three, `first_dead` is the most senior, and `toll` is how many.
fallen:
  - when: [one-dead]
    lines: |
      {{ dead }} did not come back.
      It cost the life of {{ dead }}.
      {{ dead }} is dead, and the others still leave room for him in the file.
      The roll was called afterward, and stopped for a moment at {{ dead }}.
      {{ dead }} lies where he fell, facing the right way.
      There was one death, and it was {{ dead }}.
      The signal from {{ dead }} has been switched off, so as not to distract the living.
      Somebody else will have to watch the side that {{ dead }} watched.
      {{ dead }} was killed between one word and the next.
      The name of {{ dead }} has been scratched on the nearest wall.
      Nobody saw {{ dead }} die, but everybody heard.
      The lamp that {{ dead }} carried is still burning back there.
  - when: [few-dead]
    lines: |
      {{ dead }} were left in the corridors.
      The price was {{ dead }}.
      {{ dead }} are dead, and there has been no time to say so properly.
      The names of {{ dead }} have been moved to the other list.
      {{ dead }} no longer answer the roll.
      The rites have been said for {{ dead }}, at a distance.
      {{ dead }} have finished their service.
      Nothing could be brought away of {{ dead }}.
      {{ Toll }} signals went flat: {{ dead }}.
      The oaths sworn by {{ dead }} have passed to those who are left.
      It was the end of the road for {{ dead }}.
  - when: [many-dead]
    lines: |
      {{ Toll }} died, {{ first_dead }} among them.
      {{ first_dead }} is dead, and {{ others }} more with him.
      The roll is shorter by {{ toll }} names, and the first of them is {{ first_dead }}.
      It took some time to read out the dead, from {{ first_dead }} down to {{ last_dead }}.
      {{ Toll }} suits lie out there in the dark, and one of them holds {{ first_dead }}.
      {{ first_dead }}, {{ last_dead }} and {{ rest }} others will not be recovered.
      {{ Toll }} candles have been lit, the tallest for {{ first_dead }}.
      The {{ them }} took {{ toll }} lives, and did not know that one was {{ first_dead }}.
      Of {{ first_dead }} and {{ others }} of his brothers there is only a recording.
  - when: [many-dead]
    weight: 3
    lines: |
      {{ Toll }} died, and of Squad {{ lost_squad }} nothing came back, not even the body of {{ first_dead }}.
      There are {{ toll }} empty places at table, from {{ first_dead }} down, and no Squad {{ lost_squad }} any more.
      {{ first_dead }} and {{ others }} more are dead, and the banner of Squad {{ lost_squad }} has nobody to carry it.
  - when: [none-dead]
    lines: |
      Everyone who went in came out.
      Not a man was lost, and nobody is counting on that again.
      No name had to be struck from the roll.
      There were no dead to name.
      The armour took all the harm that was done.
      No grave was needed, and the luck is not spoken of.
      The same number stood up afterward as before.
      Death came close enough to scratch the paint.
  - when: [none-dead, won]
    lines: |
      It cost nothing but ammunition.
      So far as lives go, it was free.

teleport: |
  The teleport killed {{ teleported }} before the enemy could.
  Somewhere inside a bulkhead is what the teleport made of {{ teleported }}.
  Nothing of {{ teleported }} arrived with the rest.
  The beam that carried the others did not put down {{ teleported }}.
forfeit: |
  Squad {{ forfeited }} was caught behind the line with its helmets off.
  Squad {{ forfeited }} was not even in the fight, and died in its quarters.
  What got through found Squad {{ forfeited }} at rest, and left nobody.
  The breach cost all of Squad {{ forfeited }}, who never reached their weapons.

# Who held. The first of these lists that has a line for the facts is used.
survivor: |
  {{ survivor }} alone lived through it, and has not said how.
  Only {{ survivor }} was left standing.
  {{ survivor }} came out by himself, walking backward.
  Of all who went, there remains {{ survivor }}.
slayer: |
  {{ slayer }} killed {{ tally }}, and has asked only for more ammunition.
  {{ Tally }} of the enemy fell to {{ slayer }}.
  {{ slayer }} has {{ tally }} new notches to cut, when there is time.
  The enemy had to climb over the {{ tally }} that {{ slayer }} killed.
  {{ slayer }} accounted for {{ tally }}, and says that it was the corridor that did it.
  The tally gives {{ tally }} to {{ slayer }}, who was not counting.
  It will be remembered that {{ slayer }} slew {{ tally }}.
  {{ slayer }} is black to the elbows from {{ tally }} kills.
  The {{ them }} have lost {{ tally }} to {{ slayer }}, and know his tread by now.
  Nobody did more than {{ slayer }}, who left {{ tally }} dead behind him.
dead-slayer: |
  {{ dead_slayer }} killed {{ tally }} before he was pulled down.
  {{ Tally }} of the enemy lie around {{ dead_slayer }}.
  {{ dead_slayer }} made the enemy pay {{ tally }} for one.
  The last {{ tally }} kills of {{ dead_slayer }} have been added to his stone.
holder:
  - when: [won]
    lines: |
      {{ holder }} held when it mattered.
      {{ holder }} was the last to lower his weapon.
      It was {{ holder }} who reported the thing done.
      {{ holder }} came through with a gouge across his breastplate, and will not have it filled.
      {{ holder }} never raised his voice from first to last.
      {{ holder }} stood his ground, and the ground is still there.
      {{ holder }} has cleaned his weapon twice since.
      {{ holder }} was steady throughout, by every account but his own.
      {{ holder }} has been told to rest, and is doing it standing up.
      {{ holder }} kept count of the doors, and can recite them.
      Something left a claw in the armour of {{ holder }}, who has kept it.
  - unless: [won, quiet]
    lines: |
      {{ holder }} lived, and takes it hard.
      {{ holder }} held on as long as there was anything to hold.
      {{ holder }} has given his account of it, and spared himself nothing.
      {{ holder }} got out, and has asked to be sent back.
      It was left to {{ holder }} to bring the news.
      {{ holder }} survived, and goes over it door by door.
  - when: [quiet]
    lines: |
      {{ holder }} did not move from his post until he was ordered to twice.
      {{ holder }} swears that something stood just beyond the lamps the whole time.
      {{ holder }} kept the watch, and liked it less than fighting.

# For the record, when a stage's own words for a result have been used already.
outcome:
  - when: [won]
    lines: |
      The way was forced.
      The {{ them }} could not stop them.
      It was done, and they went on.
      That ground, too, was won.
      The {{ us }} had the better of it.
      The enemy came late, or not in strength enough.
      The last door shut with the {{ them }} on the other side.
      They came through.
      Once more the thing was managed.
      The corridors were theirs for as long as they needed them.
      The {{ them }} were left to lick their wounds.
      It ended as they had sworn that it would.
  - when: [lost]
    lines: |
      It ended no better than before.
      The {{ them }} were waiting, again.
      This attempt also failed.
      The dark kept what it had.
      The {{ us }} could not make it good.
      Again the signals went out one by one.
      The {{ them }} were too many.
      It had all been for nothing.
      The same doors proved as deadly as ever.
      Another party, another silence.
  - when: [drawn]
    lines: |
      Again nothing was decided.
      The two sides bled and parted.
      It was left unfinished.
  - when: [quiet]
    lines: |
      Again no attack was made.
      Another watch passed in silence.
      The enemy stayed away once more.
