# The campaign record that `campaign print` writes.
kicker: Campaign record
chronicle: Chronicle
missions-played: "{{ count }} missions"
missions-played-one: 1 mission
kills-made: "{{ count }} kills"
kills-made-one: 1 kill
fallen: "{{ count }} fallen"
missions: Missions
played: played
alive: Alive
of: of {{ total }}
dead: Dead
kills: Kills
left-of: left of {{ total }}
grade: Grade
note: “{{ note }}”
epilogue: Afterward
roster: Roster
roster-strap: Those who still stand
veterans: Service record
veterans-strap: Those who came back
veterans-of: Mission {{ number }}
roll: Roll of the dead
roll-strap: In the order in which they fell
nobody: No name is written here.
name: Name
badge: ""
rank: Rank
fought: Missions
honours: Honours
fate: Fate
fate-in: "{{ fate }}, mission {{ mission }}"
fate-at: "{{ fate }}, {{ sector }}"
teleport: Lost teleporting in
battle: Killed in action
forfeit: Overrun behind the line
correction: Entered by a later correction
