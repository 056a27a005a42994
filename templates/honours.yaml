# What a campaign's Marines are remembered for. In an expedition, each earns an advance.
# A Marine holds the highest that he has earned for each deed.
blooded: {name: Blooded, deed: kills, at_least: 3, text: three kills}
slayer: {name: Slayer, deed: kills, at_least: 10, text: ten kills}
bane-of-the-brood: {name: Bane of the Brood, deed: kills, at_least: 25, text: twenty-five kills}
reaper: {name: Reaper, deed: best-tally, at_least: 7, text: seven kills in one mission}
spear-tip: {name: Spear Tip, deed: led-the-tally, at_least: 1, text: the most kills in a victory}
champion: {name: Champion, deed: led-the-tally, at_least: 3, text: the most kills in three victories}
last-man-standing: {name: Last Man Standing, deed: sole-survivor, at_least: 1, text: coming back alone}
veteran: {name: Veteran, deed: survived, at_least: 3, text: three missions survived}
unbroken: {name: Unbroken, deed: survived, at_least: 8, text: eight missions survived}
