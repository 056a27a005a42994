# Who is aboard, and what they want, when it is not the usual Genestealers.

aboard:
  - when: [them-hybrids]
    lines: |
      Its brood has had [three|four|five] generations to breed with the crew, and the youngest can work a gun.
      The voices that answer from it are [nearly|very nearly|all but] human, and they call the Genestealers their elders.
      A cult that fled {{ place }} has found its gods aboard, and has opened the armoury for them.
      Somebody aboard has been mending the [doors|lamps|guns], and no Genestealer has the fingers for it.
      The pilgrims who vanished into it [sixty|eighty|ninety] years ago have grandchildren now, with one arm too many.
      Hybrids keep it for the brood, and have been taught since the cradle where armour is thinnest.
  - when: [them-tyranids, hulk]
    lines: |
      A splinter of a hive fleet has wintered in it, and has woken hungry.
      The Tyranids aboard have eaten everything down to the [paint|insulation|rats], and have grown guns from it.
      One mind looks out of every creature aboard, and it has already counted the people of {{ place }}.
      The Genestealers in it were only scouts, and what they were calling has now arrived.
      Tyranids are hatching in its holds by the [hundred|deck|hour], each kind bred for one sort of killing.
      The astropaths can hear nothing beyond it, which means that the Hive Mind is aboard.
  - when: [them-mutants]
    lines: |
      The hive has been using it to try out new shapes, and has kept the ones that lived.
      Something went wrong with its brood [a century|an age|generations] ago, and the brood has found that it prefers it.
      The last party brought back a claw with a [sword|gun|blade] growing out of it, and no two since have matched.
      Its reactors have been leaking into the nests for {{ age }}.
      The Genestealers aboard have been crossed with something larger, and some of them can spit.
      Nothing that lives in it is in the [bestiaries|manuals|archives], or not all on one page.
  - when: [them-orks]
    lines: |
      Orks have bolted engines to it, and believe that they are steering.
      A warband of Orks has been aboard for [six|nine|eleven] years with nobody to fight but each other.
      The Orks who live in it have painted the front end red, and are expecting to arrive sooner.
      Orks are stripping it for scrap, beginning with the parts that hold the air in.
      An Ork Kaptin has promised his mobs {{ place }}, and the Gretchin have been promised the front rank.
      It is full of Orks, who have heard that a boarding party is coming and have stayed up for it.
  - when: [them-traitors]
    lines: |
      Traitors have made it their chapel, and they wear the armour that they were sworn in.
      A warband that broke its oath [ten thousand years|an age] ago is aboard, and remembers it as last month.
      The Traitors who hold it learned boarding drill from the same book as any Marine, and have had longer to practise.
      A sorcerer has steered it here on purpose, with a bodyguard of Traitor Terminators.
      Its beacon gives the name of a company that was struck from every roll, and the company is still aboard.
      Traitor Terminators came to it for [a relic|a prisoner|an old debt], and have decided to keep the whole ship.
  - when: [them-dark-eldar]
    lines: |
      Dark Eldar raiders are using it as a larder for what they take from {{ place }}.
      The distress call was a lure, and the Dark Eldar who sent it have sold seats.
      A Kabal has opened a gate somewhere inside it, and comes and goes as it pleases.
      The Dark Eldar found it first, and have spent [a week|a month|a season] arranging it for guests.
      Wyches have come aboard to hunt, and were growing bored with what they found.
      Its holds are full of captives, and the Dark Eldar have room for a few more.
  - when: [them-harlequins]
    lines: |
      A troupe of Harlequins has chosen it for a stage, and has given everyone else a part.
      The Harlequins aboard are guarding something, and have explained what only in dance.
      A seer foresaw this boarding [a century|an age|three lifetimes] ago, and the Harlequins have been rehearsing ever since.
      One of its wrecks is Eldar, and the Harlequins have come to see that nobody else sets foot in it.
      The Harlequins sent one warning, in verse, and it was filed as interference.
      Every scout sent into it has come back unhurt, with a mask tied to the back of his head.
  - when: [them-necrons]
    lines: |
      Its oldest wreck is a Necron tomb, and the survey team knocked.
      The Necrons in it were asleep before {{ place }} had seas, and regard everyone since as trespassers.
      It shows no life at all on the scanner, and [forty|ninety|two hundred] things walking.
      Necrons are rebuilding it from the middle outward, in a metal that heals.
      The first party killed every Necron aboard, [twice|three times], before it ran out of shells.
      A Necron Lord has woken in it, and has begun by counting what is missing.
  - when: [them-rival-marines]
    lines: |
      Another Chapter has claimed it, under a charter just as old and just as clear.
      The Marines already aboard have orders to admit nobody, and will not say whose.
      It holds the proof of something that another Chapter did, and that Chapter got there first.
      A brother Chapter has been aboard for [nine|twenty|forty] days, and has stopped giving the right replies.
      Two Chapters were each promised it by the same Inquisitor, who cannot now be found.
      The Marines who hold it have been told that the boarders are heretics, and were shown evidence.
  - when: [them-marines]
    lines: |
      Space Marines boarded it [a day|three days|a week] ago, and have had time to choose their corridors.
      The Emperor's Marines have sworn to hold it, and have sent their boats away.
      A Chapter has come to take back a relic from it, and is in no mood to share.
      Marines from {{ place }} are clearing it deck by deck, and have nearly finished.
      The Marines aboard were expecting Genestealers, and have loaded accordingly.
      A company of Marines keeps watch in it as a penance, and has been hoping for something to do.
