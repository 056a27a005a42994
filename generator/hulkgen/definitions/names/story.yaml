# One word is drawn from each list. Phrases can use those words, `hulk`, and the two sides as
# `us` and `them`.
words:
  adjective: [Ashen, Bitter, Black, Blind, Broken, Cold, Drowned, Fallen, Forsaken, Grey, Hollow,
              Iron, Last, Long, Nameless, Pale, Red, Rusted, Silent, Sleepless, Starless, Unquiet]
  noun: [Absolution, Anathema, Benediction, Covenant, Dirge, Epitaph, Harvest, Lament, Litany, Oath,
         Omen, Penance, Pilgrim, Reckoning, Reliquary, Requiem, Sepulchre, Testament, Tithe, Vigil]
  vessel: [Cradle, Crown, Daughter, Echo, Herald, Lantern, Monument, Orphan, Psalm, Shroud, Throne,
           Wages, Widow]
  woe: [Ashes, Cinders, Desolation, Dust, Famine, Folly, Grief, Hubris, Malice, Night, Regret, Ruin,
        Spite, Thorns, Winter]
  place: [Auriga Deep, Calder's Reach, Corvane, Hesper Gate, Ixion Minor, Kessandra, Marrow Point,
          Nadir Station, Orlo Secundus, Sable Verge, Tantalon, Threnos, Ultima Vell, Varrow]
  span: [nine hours, eleven hours, two days, three days, six days, a week]
  age: [two centuries, four hundred years, six centuries, nine hundred years, three thousand years]

hulks:
  - "{{ vessel }} of {{ woe }}"
  - "{{ vessel }} of {{ woe }}"
  - "{{ adjective }} {{ noun }}"
  - "{{ noun }} of {{ woe }}"

titles:
  - "The {{ adjective }} {{ noun }}"
  - "{{ adjective }} {{ noun }}"
  - "Operation {{ adjective }} {{ noun }}"
  - "A {{ noun }} in the Dark"
  - "{{ noun }} at {{ place }}"
  - "The {{ place }} {{ noun }}"

openings:
  - The {{ hulk }} fell out of the warp off {{ place }}, and in {{ span }} it will cross the shipping lanes.
  - For {{ age }} the {{ hulk }} was a name in a list of losses. Last night it answered a hail.
  - A salvage crew from {{ place }} cut into the {{ hulk }}. Their tug came home with nobody aboard.
  - The {{ hulk }} is a dozen dead ships crushed into one, and something has been keeping it warm.
  - Every beacon around {{ place }} went dark as the {{ hulk }} drifted past.
  - The warp has given back the {{ hulk }} after {{ age }}, and will take it again in {{ span }}.
  - Guns could break up the {{ hulk }}, but what lies in its vaults is worth more than {{ place }} itself.
  - The astropaths of {{ place }} have not slept since the {{ hulk }} came into range.
  - The {{ hulk }} has no engines left. It has changed course twice.
  - Frost has sealed the hatches of the {{ hulk }} for {{ age }}. Some of it was scraped off from inside.

closings:
  - The lamps come on. The first door is waiting.
  - Far down the corridor, something stops moving and listens.
  - The scanner shows one contact, then none, then too many to count.
  - Seals are checked and oaths are sworn. There is nothing more to say.
  - Nobody expects it to be quick.
  - The deck plates are trembling, and it is not the engines.
  - The vox gives only static. Then the static begins to breathe.
  - The {{ them }} have had a long time to learn these corridors.
  - Every corner must be paid for.
  - Behind the {{ us }}, the airlock grinds shut.
