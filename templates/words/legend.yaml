# The words on a map, and in its key.
caption-squad: "Squad {{ squads }}"
caption-squads: "Squads {{ squads }}"
caption-held: "{{ area }}: {{ squads }}"
caption-for: "For {{ side }}"
caption-goal: "Goal of the {{ side }}"
caption-feature: "{{ kind }} {{ label }}"
caption-landing: "Under pitfall {{ label }}"
caption-deployment: Deployment
caption-objective: Objective
caption-exit: Exit
caption-up: "{{ label }} · up"
caption-down: "{{ label }} · down"

entry: "Entry: {{ side }}"
secured: Secured entry
deployment: "Deployment: {{ side }}"
end: End held by a corridor
goal: "Goal of the {{ side }}"
overflow: Extra deployment square
objective: Objective
exit: Exit
join: Join between sections
room: Room

# A side that is not here is named after its id.
side-any: any side
side-stealers: Genestealers
side-dark-eldar: Dark Eldar

door-door: Door
door-locked: Locked door
door-sphincter: Sphincter door

feature-cryo-tank: Cryogenic tank
feature-crate: Crate
feature-rubble: Rubble
feature-bulkhead: Bulkhead
feature-chute: Disposal chute
feature-ladder: Ladder
feature-pitfall: Pitfall
feature-landing: Under a pitfall
feature-idol: Idol
feature-generator: Generator
feature-relic: Relic
feature-console: Console
feature-charge: Charge
feature-seal: Seal
feature-casualty: Casualty
feature-twist-vent: "Twist: enemy"
feature-twist-hazard: "Twist: hazard"
feature-twist-switch: "Twist: switch"
feature-cache: Ammunition cache
feature-controls: Controls
feature-acid-cell: Acid blob cell
feature-leader: Leader
feature-blip: Starting blip
feature-arrow-in: Way in
feature-arrow-out: Way out
