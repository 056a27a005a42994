# Cloud Runner's boards. `leader` is his name. After the first board anyone may be dead, so
# those lines name nobody and count nobody.

passage:
  - when: [campaign]
    unless: [sequel]
    lines: "{{ @setting-out }}"
  - when: [sequel]
    lines: "{{ @on-the-way }}"
  - unless: [campaign]
    lines: "{{ @on-the-way }} {{ @resolve }}"

setting-out: |
  A dead friend's beacon is still calling from the depths of the {{ hulk }}, and {{ leader }} has come to bring him home. Something down there has risen to take the Patriarch's place. It is a long way in.
  They painted their armour white for this, the colour of men who are already dead. Now {{ leader }} leads them into the {{ hulk }}, toward a brother's beacon and the thing that sits beside it.
  The Genestealers took his people, and {{ leader }} cannot undo that. He can walk to the heart of the {{ hulk }} and kill the thing that leads them, and he has started walking.
  The death songs were sung last night, so that nobody need find the breath later. At first light {{ leader }} opens the outermost door of the {{ hulk }}, and listens for the beacon.

on-the-way: |
  The walls here are scored to shoulder height, and the marks are fresh. The old songs say that a warrior should choose the ground he dies on. This is not it.
  The beacon is faint, and the {{ hulk }} is full of echoes. It takes a long stillness to be sure of the direction, which is the one that the scratching comes from.
  On the plains there would be wind, and a horizon, and time to see an enemy coming. Here there are three paces of lamplight.
  Somewhere ahead a mind is holding the brood together, and it knows who is coming. Every door that it leaves open is an invitation.
  There are bones in this corridor, and some wear beads of a pattern from home. Their names are said in passing, without slowing down.
  A lodge pole has been dragged all this way and gnawed. The carvings can still be read, and they are a cousin's.
  Water drips here with the sound of the first rain on a hide roof. It is hard not to stop and listen, and the brood may know that.
  The tracks in the dust are easy reading for anyone who hunted as a boy. Many went this way, not long ago, and then they went up the walls.
  A child's moccasin lies in the middle of the passage, placed where it would be seen. It is picked up, and carried.
  The beacon stops for the space of forty heartbeats. When it starts again it has been moved.
  It is warmer here, and the walls are furred with something like the lining of a nest. The brood does not trouble to hide so near home.
  A handprint in ochre marks the door frame, at the height of a Terminator's shoulder. A brother came this far alone, and wanted it known.
  By the suit's clock it is dawn outside, and the herds will be going down to the river. Nobody is there to count them.
  The leader's thought comes down the corridor like a change in the weather. It speaks in a grandmother's voice, and says that it is time to lie down.
  Spent shells lie along this passage, of the Chapter's own make, one every pace. Whoever fired them was walking forward.
  The corridor behind has filled with soft, unhurried sounds. That settles the question of the way back, which nobody had raised.
  The white paint is mostly gone now, scraped off on doors and on other things. The dark green shows through like grass after snow.
  A hunter who follows a wounded beast into a thicket is a fool, the elders said. They also said that somebody has to.
  Someone has drawn the sky on this ceiling in soot, with the winter stars in their right places. Captives were kept here, and for a long time.
  The air tastes of smoke from cooking fires that went out years ago. It is a trick, and it is a good one.
  The brood has left this stretch dark and the next one lit. A herd is driven in just that way, toward the cliff.
  An eagle feather is caught in a grating, and trembles in the draught. It points further in.

resolve: |
  {{ leader }} counts [his brothers|his shells|the doors], and [goes on|gives the sign|takes the lead].
  {{ leader }} [touches the beads at his neck|hums a bar of his death song|wipes his visor], and the squad closes up.
  The far corridor is [sixty|eighty|a hundred] paces off, and {{ leader }} means to bring everyone to it.

lair: |
  The beacon is behind the next bulkhead, and so is the thing that has held the brood together since its Patriarch fell. The horde cannot bear that shock twice. One more kill, and the plains will be free.
  The trail ends at a door worn smooth by the passing of bodies. Beyond it the new leader waits among its guards, with a dead man's beacon for a lure. It has only to die, and the brood is so many animals.
  All the tracks run one way now. The thing that took the Patriarch's place is [forty|fifty] paces off, and has stopped pretending to be anywhere else. Nothing need be saved for afterward.
  The beacon is so close that it can be felt in the teeth. The leader has called its strongest about it, which means that it has learned to be afraid. That is worth the walk already.
