# The pages that `hulkgen book` adds to its missions.
title: Dead Ships
kicker: A mission book
strap: "{{ number }} missions for Space Hulk"
strap-one: A mission for Space Hulk
mission: Mission {{ number }}
mission-of-kind: "Mission {{ number }}  ·  {{ kind }}"
bookmark: "{{ number }}. {{ title }}"

contents: Contents
sides: "{{ us }} against {{ them }}"
solo: solo

every-mission: For every mission
numbers-title: In this book
numbers: Whatever has numbers in brackets is only for those missions. A blank score is never needed.
notes-mission: Mission rules
untitled: Missions
only-for: "{{ title }} ({{ numbers }})"

club-night: Club night
results: Results
results-strap: Let the record show who came back.
club: Club or table
date: Date
games: Games
games-note: Name each side's player, and tick the winner
turns: Turns
standings: Standings
player: Player
played: Played
won: Won
drawn: Drawn
lost: Lost
place: Place
