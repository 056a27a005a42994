# The words on posters, pieces, counters, geotile cards and the sheet of sections.
ruler-mm: 100 mm
ruler-inches: 4 in
deck: "Deck {{ deck }}"
doors: Doors

floor: Floor
sheet-bookmark: "Sheet {{ number }}"
counters-bookmark: Counters

cover: Cover
sheet-mark: sheet
cover-note: Check the ruler before you print the rest.
cover-facts: "{{ sheets }} of {{ paper }}  ·  {{ square }} mm squares  ·  {{ width }} × {{ height }} cm of floor"
cover-deck: "Deck {{ deck }}: sheets {{ first }}–{{ last }}"
sheets-one: 1 sheet
sheets-many: "{{ count }} sheets"
step-print-title: Print
step-print: >-
  On one side, at actual size: not “fit to page”. Check the ruler on each sheet against a real one.
step-cut-title: Cut
step-cut: >-
  Trim along the dashed lines, which are only ever at the top and on the left. Keep the hatched flaps.
step-glue-title: Glue
step-glue: >-
  Lay the sheets in number order, as below. Each covers the flaps that bear its number.
step-counters-title: Set up
step-counters: >-
  Cut out any counters. A dashed outline on the floor shows where a door or another counter starts.
patch: "Patch {{ number }}"
patch-turned: "{{ patch }}: turn it ¼ right"
patch-note: So few squares are not worth a sheet. Cut them out, and tape them on last where the map shows them.

sheet: "Sheet {{ number }}"
sheet-note: "{{ total }} in all · {{ square }} mm squares · print at 100%"
sheet-note-deck: "Deck {{ deck }} · {{ total }} in all · {{ square }} mm squares · print at 100%"
cut: Cut
cut-and-lay: "Cut, and lay on sheet {{ number }}"
glue: "Glue sheet {{ number }} here"

pieces: "Pieces {{ number }}"
pieces-note: "{{ number }} of {{ total }} · {{ square }} mm squares · cut on the dashes"

counters: Counters
counters-note: "{{ number }} of {{ total }}"
counters-cut: Cut on the solid lines.
counters-fold: Cut on the solid lines. Fold each tall counter back on its dotted line and glue it, so that its value is hidden underneath.
counters-mix: "† The mix of these blips is a house figure, not a published one."
dead-end: Dead end
ambush: Ambush
command: CP

cards: "Cards {{ number }}"
cards-note: "{{ total }} in all · cut on the dashes"
cards-facts: "Geotile cards: {{ count }}"
cards-how: >-
  Cut the cards out and draw them from a box. Lay each, turned any way, so that it joins
  an open end to a card already down and overlaps none. Then build what you see: dashes across the
  floor show where sections join. The arrows are for solo play: solid is the way in, hollow the way out.

sections-title: Count your sections
sections-facts: Any edition will do. A gap in the wall is an end, where another section can join.
sections-how: >-
  Write in each box how many you own. Then run “hulkgen init collection mine.yaml”, copy each count
  beside its key in that file, and add “--collection mine.yaml” to your commands.
sections-now: "Listed now: {{ count }}"
