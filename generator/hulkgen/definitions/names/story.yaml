# One word is drawn from each list. Phrases can use those words, `hulk`, and the two sides as
# `us` and `them`. A hulk keeps its place, span and age in every mission.
words:
  adjective: [Ashen, Barren, Bitter, Black, Blind, Broken, Buried, Cold, Crooked, Drowned, Fallen,
              Forsaken, Gaunt, Grey, Hollow, Hungry, Iron, Last, Leaden, Long, Nameless, Pale,
              Patient, Red, Rusted, Scarred, Shrouded, Silent, Sleepless, Starless, Sunken,
              Thankless, Unquiet, Withered]
  noun: [Absolution, Anathema, Atonement, Benediction, Covenant, Dirge, Elegy, Epitaph, Harvest,
         Inheritance, Judgement, Knell, Lament, Litany, Oath, Offering, Omen, Penance, Pilgrim,
         Ransom, Reckoning, Reliquary, Requiem, Sacrament, Sepulchre, Testament, Tithe, Verdict,
         Vigil, Wake]
  vessel: [Anvil, Bride, Burden, Chalice, Cradle, Crown, Daughter, Dowry, Echo, Gate, Heir, Herald,
           Lantern, Mask, Monument, Orphan, Psalm, Shepherd, Shroud, Sower, Throne, Wages, Well,
           Widow]
  woe: [Ashes, Cinders, Crows, Desolation, Dust, Envy, Exile, Famine, Folly, Grief, Hubris, Hunger,
        Lies, Malice, Night, Perjury, Regret, Ruin, Rust, Salt, Silence, Spite, Thorns, Winter,
        Worms, Wrath]
  place: [Anvarre, Auriga Deep, Belisar, Brannock's World, Calder's Reach, Carrow Prime, Corvane,
          Dolmen Four, Drusk, Eskarne, Fallow Tertius, Gethmar, Halcyon Ward, Hesper Gate,
          Ixion Minor, Jorrow, Kessandra, Lazar's Rest, Lethe Anchorage, Marrow Point, Mordaunt,
          Nadir Station, Nineveh Nine, Orlo Secundus, Ossary, Pellam's Landing, Quillon, Rathe,
          Sable Verge, Saint Ebba, Skarrow, Tantalon, Threnos, Tollan Major, Ultima Vell, Umbrel,
          Varrow, Vesper Hold, Wyke, Zennor]
  span: [nine hours, eleven hours, twenty hours, two days, three days, four days, six days, a week]
  age: [ninety years, two centuries, three centuries, four hundred years, six centuries,
        seven hundred years, nine hundred years, twelve centuries, two thousand years,
        three thousand years]

hulks:
  - "{{ vessel }} of {{ woe }}"
  - "{{ vessel }} of {{ woe }}"
  - "{{ adjective }} {{ noun }}"
  - "{{ noun }} of {{ woe }}"

titles:
  - "The {{ adjective }} {{ noun }}"
  - "{{ adjective }} {{ noun }}"
  - "Operation {{ adjective }} {{ noun }}"
  - "{{ noun }} in the Dark"
  - "{{ noun }} at {{ place }}"
  - "The {{ place }} {{ noun }}"

# These draw on the lists in templates/story/.
openings: ["{{ @hulk.opening }}"]
closings: ["{{ @scene.closing }}"]
