# The histories that a hulk can have. Its name decides which, so it has the same one in every
# mission. `was` introduces it, and each `trace` is something left from it.

kind: |
  pilgrims
  convicts
  hospital
  troops
  colonists
  foundry
  trader
  warship
  grain
  tomb
  survey
  miners
  library
  liner
  psykers
  mutiny
  tanker
  beasts
  cathedral
  refugees
  pirates
  embassy
  garden
  tithe

was:
  - when: [hulk, pilgrims]
    lines: |
      a pilgrim ship that never reached its shrine
      lost {{ age }} ago with sixty thousand pilgrims aboard
      built for pilgrims and paid for in their wedding rings
  - when: [hulk, convicts]
    lines: |
      a prison barge whose warders stopped reporting {{ age }} ago
      once the largest gaol in the sector
      lost with nine thousand convicts and one set of keys
  - when: [hulk, hospital]
    lines: |
      a hospital ship turned away from eleven ports
      under a plague flag for {{ age }}
      last seen taking the wounded off a lost war
  - when: [hulk, troops]
    lines: |
      a troopship that missed its war by {{ age }}
      lost with four regiments on the eve of a crusade
      still listed as bringing reinforcements to a world that fell
  - when: [hulk, colonists]
    lines: |
      a colony ship that overshot its world
      launched {{ age }} ago with the seed of a whole nation
      home to twelve generations who never saw a sun
  - when: [hulk, foundry]
    lines: |
      a foundry ship that went on working after its crew died
      lost to the tech-priests {{ age }} ago
      grown around a forge that has never been put out
  - when: [hulk, trader]
    lines: |
      the flagship of a Rogue Trader who bought one curiosity too many
      missing for {{ age }} with the plunder of forty worlds
      once a merchant prince's palace
  - when: [hulk, warship]
    lines: |
      a battleship that was struck from the lists {{ age }} ago
      the only ship to leave a battle that nobody won
      built round a cruiser that refused to surrender
  - when: [hulk, grain]
    lines: |
      a grain hauler for which a whole world starved
      overdue by {{ age }} with a year's harvest
      once the larder of six worlds
  - when: [hulk, tomb]
    lines: |
      a funeral ship bearing the dead of a crusade
      sent into the dark {{ age }} ago with a dynasty's coffins
      a floating cemetery that slipped its moorings
  - when: [hulk, survey]
    lines: |
      a survey ship that went to see what lay past the last star
      {{ age }} late from a voyage of discovery
      the only ship ever to come back from the far side of the storms
  - when: [hulk, miners]
    lines: |
      a mining ship that dug something out of a comet
      half rock and half refinery
      abandoned by its guild {{ age }} ago with the drills still turning
  - when: [hulk, library]
    lines: |
      an archive ship that holds the only copy of a century
      lost {{ age }} ago with the tax rolls of a thousand worlds
      once a library that no one was allowed to read
  - when: [hulk, liner]
    lines: |
      a liner that vanished on its first voyage
      last heard {{ age }} ago playing dance music
      chartered by the nobles of a dying world for themselves alone
  - when: [hulk, psykers]
    lines: |
      a Black Ship whose cargo woke up
      lost {{ age }} ago on its way to Terra with a tithe of witches
      once a ship that no port would admit to having seen
  - when: [hulk, mutiny]
    lines: |
      a frigate whose crew hanged their officers {{ age }} ago
      taken by mutineers who could not steer it
      the prize in a mutiny that both sides lost
  - when: [hulk, tanker]
    lines: |
      a water tanker bound for a world that has since died of thirst
      frozen solid for {{ age }}
      more ice than ship
  - when: [hulk, beasts]
    lines: |
      a stock carrier that took on the wrong animal
      lost {{ age }} ago with beasts for the arenas
      once an ark for the herds of a burning world
  - when: [hulk, cathedral]
    lines: |
      a cathedral that was fitted with engines and sent to convert the dark
      silent for {{ age }} after a thousand years of hymns
      once the seat of a cardinal who preached to the void
  - when: [hulk, refugees]
    lines: |
      a raft of forty ships lashed together by refugees
      the last ship out of a world that burned {{ age }} ago
      turned away from every harbour until it stopped asking
  - when: [hulk, pirates]
    lines: |
      a pirates' nest that went quiet {{ age }} ago
      once the lure with which wreckers fished the lanes
      a corsair that boarded one derelict too many
  - when: [hulk, embassy]
    lines: |
      an embassy ship that carried a peace nobody received
      lost {{ age }} ago with a royal bride and her dowry
      sent to treat with a people who turned out not to exist
  - when: [hulk, garden]
    lines: |
      a garden ship whose crops outlived its gardeners
      overgrown from within for {{ age }}
      built to carry a forest between the stars
  - when: [hulk, tithe]
    lines: |
      a tithe ship that was collecting from dead worlds
      {{ age }} behind with the Emperor's taxes
      a treasury that no thief has ever left
  - when: [hive]
    lines: |
      a living ship that has slept for {{ age }}
      a hive ship left behind by its swarm
      grown in the gulf between galaxies
      still digesting the last world that it met
      a hive ship with a harpoon of the Navy rusting in its side
      eleven miles of meat and shell
      taken for a dead moon for {{ age }}
      blind, ancient and starving
      the runt of a fleet that ate a sector
      wounded {{ age }} ago and never quite dead

trace:
  - when: [hulk, pilgrims]
    lines: |
      The pilgrims' shoes still stand in pairs along the wall, smallest last.
      Candle wax lies ankle deep here, and something has left tracks in it.
      The pilgrims scratched a prayer on every rivet, and near the floor the prayers get shorter.
      A tin saint has been nailed over each door, facing the wall.
      The pilgrims kept a tally of days to the shrine, and went on keeping it for ninety years.
      Somebody gathered the pilgrims' staves and sharpened them.
      An offering box hangs by the door, stuffed with teeth.
  - when: [hulk, convicts]
    lines: |
      The cell doors were all broken from the outside.
      A chain runs the length of the corridor, with every shackle still locked and empty.
      The convicts had the run of the ship at the end, and they went back to their cells and barred them.
      A warder's whistle lies on the deck, bitten flat.
      The punishment book is open at its last entry, which sentences everyone.
      One prisoner dug through four feet of steel with a spoon, looked, and began to fill it in.
      Warders and convicts lie together behind the last barricade.
  - when: [hulk, hospital]
    lines: |
      The cots are still made up, and the straps have been chewed through.
      Chalk marks on the doors sort the wards into those worth saving and the rest.
      The surgeons' last notes describe a patient who was getting better in the wrong way.
      Bandage has been strung across the corridor, hung with little bells.
      A call light is flashing over one of the beds.
      The quarantine seals are perfect, and were put on from within.
      Jars line the surgeon's passage, and the largest is empty.
  - when: [hulk, troops]
    lines: |
      The regiments built a barricade every ten paces, and each is smaller than the last.
      Spent cartridges have drifted against the bulkheads like sand.
      A regimental colour has been used to plug a hole in the wall.
      The soldiers' letters home are still in the sack, sorted and stamped.
      A sentry stands at his post, held up by the rust of his armour.
      Bayonets have been wedged in the vents, points inward.
      The last order of the day is pinned to a door, and it is an apology.
  - when: [hulk, colonists]
    lines: |
      The colonists painted a blue sky on this ceiling, from hearsay.
      Children's heights are notched on a door frame, and the later ones are very tall.
      Ploughs stand in their crates, greased for a field that nobody reached.
      Wheat has come up white between the deck plates.
      A schoolroom slate shows the family, the house, and the thing that lives in the wall.
      The register of births grows hard to read at about the time that it stops giving names.
      Street names have been painted at the corners, for a town that was to be built later.
  - when: [hulk, foundry]
    lines: |
      A servitor is still polishing the same yard of rail, which is now as thin as wire.
      The forge has run out of ore, and has begun on the ship.
      Every machine here has been anointed with oil, and the oil is fresh.
      The tech-priests unplugged themselves in order of rank, and lie so.
      A conveyor brings an endless line of left gauntlets out of the dark.
      Slag has run down this passage and set, with a hand in it.
      The shift bell rings, and far below a great many feet obey it.
  - when: [hulk, trader]
    lines: |
      Gold coin has been shovelled against a door to hold it shut.
      The Trader's portrait hangs at every junction, slashed at the same height.
      A table is laid for sixty, and the chairs have all gone backward.
      The cages of the Trader's menagerie are labelled, except for the strongest.
      Bolts of silk have been dragged into the ducts to line something.
      The manifest lists one crate as a gift, sender unknown.
      Under the grime the deck is inlaid with pearl.
  - when: [hulk, warship]
    lines: |
      The gun crews are still chained to their guns.
      A shell the size of a chapel hangs in its hoist, fused and waiting.
      The ship's battle honours run the length of the wall, and the last has been added with a nail.
      The armsmen turned a deck gun to fire down their own corridor.
      The scuttling charges were laid, and the key was half turned.
      Hammocks hang in rows, and some of them are heavy.
      The call to repel boarders is still sounding, worn down to a whisper.
  - when: [hulk, grain]
    lines: |
      The grain has rotted to a black soil, and there are burrows in it.
      There were rats here by the million, and there is not one now.
      Chaff hangs in the air, and shows every draught.
      Pale fungus has burst the silo doors and grown into their shape.
      The purser went on weighing the cargo, and noted that it was getting heavier.
      Sacks have been stacked into a fort, with loopholes.
      The whole deck smells of bread.
  - when: [hulk, tomb]
    lines: |
      The coffins are racked nine high, and the lower ones have been emptied.
      The hired mourners were sealed in with the dead, and lasted some years.
      Wreaths of wire flowers crunch underfoot.
      A stone king lies across the passage with his face worn off by something passing.
      The bones have been sorted, by someone, according to size.
      There are more dead here than the sextons' register allows.
      A lamp burns before one tomb, and it has been filled lately.
  - when: [hulk, survey]
    lines: |
      The surveyors' star charts cover the walls, with one corner burnt out of each.
      Specimen drawers hang open, and the pins are bent.
      The surveyors measured this corridor every day, and never got the same answer.
      Every window on the ship has been painted over.
      The log names the last world that the surveyors found, and then begs the reader to forget it.
      A core of blue ice lies in its cradle, hollow at one end.
      The surveyors planted their flag in the deck, having given up on anywhere else.
  - when: [hulk, miners]
    lines: |
      The miners' tags hang on the board, all on the side marked Below.
      Pit props hold up the ceiling, and something has been gnawing them.
      A cage of small birds hangs at the junction, dry as paper.
      Ore dust lies over everything, except for a clean path down the middle.
      The miners blew the gallery behind them, and then found which side they were on.
      A drill has been set up to face a door, with its trigger tied down.
      Someone has chalked the knocking code on a pipe, with one new signal added.
  - when: [hulk, library]
    lines: |
      Shredded parchment fills the vents, packed into nests.
      The scribes burned the books for warmth, in alphabetical order, and got as far as M.
      Ink has run down the stairs and frozen.
      A copyist's last page turns, halfway down, into a description of the door.
      Ledgers have been laid like bricks across the passage, and it was not enough.
      A lectern still turns its pages for a reader who is only a robe.
      The catalogue has an entry for this expedition.
  - when: [hulk, liner]
    lines: |
      Evening dress hangs in the cabins, laid out for a dinner that was never served.
      The gates to the lower decks were locked, and the first-class passengers had the keys.
      Somewhere a mechanical orchestra is playing with half its strings.
      The mirrors have all been turned round or broken.
      Trunks are piled at the boat station, and the boats are still there.
      Carpet deadens every step, and not only the boarders'.
      A steward's tray has been set down neatly in the middle of the passage.
  - when: [hulk, psykers]
    lines: |
      The cells are lined with lead, and the lead has run like tallow.
      Shadows are burnt on the wall here, and there are more than there were.
      The warding signs have been corrected, in another hand.
      Frost forms on the doors in the shape of small palms.
      Iron hoods hang on their pegs, and one is swinging.
      Every clock aboard stopped at a different moment of the same scream.
      One prisoner drew today on the wall of her cell, and got the numbers right.
  - when: [hulk, mutiny]
    lines: |
      A white line across the deck shows where the mutineers' country began.
      The mutineers signed their names in a ring, and someone has been crossing them off.
      The officers still hang in the lift shaft, in order of seniority.
      Both factions' slogans are painted here, and over them a plea for a truce.
      The barricades face each other, but both were taken from above.
      A ballot box lies on its side, full of votes to turn back.
      The captain's door has been unlocked, too late, and an apology pushed under it.
  - when: [hulk, tanker]
    lines: |
      The crew can be seen in the ice, a few feet in, all swimming the same way.
      Meltwater runs along the deck from somewhere that should be cold.
      Icicles hang across the passage, snapped off at the height of a tall man.
      A tide mark runs along the wall, above the tops of the doors.
      The tanks boom as the ice shifts in them.
      Tunnels have been melted through the cargo, smooth and round.
      A diver's line leads into a flooded shaft, and it is taut.
  - when: [hulk, beasts]
    lines: |
      The pens were built for the worst beasts known, and those died huddled in a corner.
      A drover's goad has been tied in a knot.
      The feeding chutes still open on the hour, and something still comes to them.
      Horns and hooves lie in heaps, being the only parts not wanted.
      The keepers shut themselves in the strongest cage.
      Straw has been carried a long way from the pens, and arranged.
      A collar as wide as a hatch lies on the deck, still buckled.
  - when: [hulk, cathedral]
    lines: |
      Air moves in the organ pipes, and holds one low note.
      The saints in the windows have been given extra arms, with some skill.
      A bell has come down through six decks and stands in its own crater.
      The choir was walled up for its own safety.
      The confessional has been used recently.
      Censers swing along the passage, though the ship is steady.
      The last sermon is still on the lectern, and its text is hospitality.
  - when: [hulk, refugees]
    lines: |
      Blankets divide the corridor into homes, each two paces long.
      The walls are papered with notices asking after the missing.
      House keys hang on a wire, hundreds of them, for doors that are ash.
      A ration list shows the shares getting larger as the names get fewer.
      The refugees took in one last boat, out of pity.
      A cooking pot stands on a stove made from a helmet.
      Someone carried a tree aboard, in a bucket, and kept it alive for years.
  - when: [hulk, pirates]
    lines: |
      The pirates' traps are all still set, except those that face inward.
      Ships' name plates are nailed up here like pelts.
      The loot was divided into fair shares, and nobody took his.
      A false distress call is still playing, and has become true.
      Dice lie on a barrel head, showing a throw that nobody stayed to collect on.
      The pirates let their prisoners out at the end, and gave them guns.
      A boarding axe is buried in the ceiling.
  - when: [hulk, embassy]
    lines: |
      The gifts are still wrapped, all but one.
      The treaty lies ready on its table, with a space for the other party's mark.
      An honour guard lies in two straight lines.
      The interpreter's notes give eleven words of the strangers' speech, and all mean hungry.
      Banners of welcome hang the length of the corridor.
      The envoys changed into their best clothes before they opened the door.
      A seating plan has been turned over and used to plan a defence.
  - when: [hulk, garden]
    lines: |
      Roots have prised the deck plates apart and died in the gap.
      The sun lamps still keep their seasons, and it is autumn.
      Dead leaves lie along the corridor, and make stealth impossible for anyone.
      A scarecrow has been moved from the fields to guard a door.
      The rain comes on at the set hour, and it is brown.
      The gardeners were buried in the beds, and the beds have been dug over.
      Fruit hangs from the cable runs, and none of it is fruit.
  - when: [hulk, tithe]
    lines: |
      The vault doors are a yard thick, and the vents beside them are tin.
      Thieves of six different centuries lie within sight of one another.
      An assessor's scales hang level, with a skull in one pan.
      Every crate bears the seal of a world that no longer answers.
      Ingots have been laid as stepping stones across something that has since dried.
      The clerks entered their own deaths as shrinkage.
      A receipt has been pushed under the door, for one crew.
  - when: [hive]
    lines: |
      Half a lifeboat is set in the wall, with the flesh grown smooth around it.
      A church bell from some eaten world lies in a fold of the floor.
      An old shell hole has healed over, and the scar twitches.
      Things that have not been born yet turn in the walls to follow the light.
      The floor is paved with what the ship could not digest, mostly buckles.
      A row of eyes has been grown along the ceiling, and never finished.
      The pulse in the walls was four to the minute, and is now nine.
      A street sign sticks out of the gristle, in good plain Gothic.
