# A mission's outlook, and the shortlist that compares several.
measured: Outlook ({{ count }} simulated games)
measured-one: Outlook (1 simulated game)
chance: "{{ side }} win {{ percent }}%"
chance-of-novice: "Novice {{ side }} win {{ percent }}%"
also: "{{ side }} {{ percent }}%"
no-cards: "{{ heading }}, without psychic cards"
turns: about {{ count }} turns
turns-one: about 1 turn
fair-bid: fair bid about {{ count }} points
line: "{{ heading }}: {{ figures }}."
of-squads: "Sending {{ squads }}. {{ line }}"
none-for-squads: There is no outlook for this choice.

shortlist: Shortlist
missions: "{{ count }} missions"
missions-one: 1 mission
strap: To play one, run the command below with its seed, and without --count and --pages.
strap-in-app: To open one in the app, make the same choices and type its seed.
seed: Seed {{ seed }}
force: "{{ models }} for {{ points }}"
no-outlook: No outlook
