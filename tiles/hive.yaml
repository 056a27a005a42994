# The arteries and chambers of a Tyranid hive ship. Its floor is printed as a poster, so a card can
# have any shape. docs/your-table.md explains the letters.
format: 1
name: Hive ship
summary: Winding arteries, sphincters and acid cells, printed as a poster.
style: hive
legend:
  s: sphincter
  g: acid-cell
tiles:
  - id: h1
    name: Ventricle
    map: |
      ....x.....
      ....s.....
      ...ooo....
      ..ooooo...
      asooooosoz
      ..oooog...
      ...ooo....
      ....s.....
      ....x.....
  - id: h2
    name: Coiled gut
    map: |
      ....g.....
      aooooo....
      ..o..oo...
      .oo...ooox
      .o....o...
      .oo..oo...
      ..oooo....
      ....z.....
  - id: h3
    name: Forked artery
    map: |
      .......x..
      ......oo..
      ....ooo...
      aoooo.....
      ..o.oo....
      .oo..ooooz
      .o.....o..
      .x.....g..
  - id: h4
    name: Digestion sac
    map: |
      .a.......
      .o..ooo..
      .o.ooooo.
      xosoooooo
      .o.ooooo.
      .o..ooo..
      .oo..s...
      ..ooooooz
      ....g....
  - id: h5
    name: Valve
    map: |
      ....g.....
      ...oo.....
      ...o..oo..
      aooosoooox
      .o....oo..
      .oo....o..
      ..x....z..
  - id: h6
    name: Brood chamber
    map: |
      ...oo...x.
      ..oooo..o.
      asoooosoo.
      ..oooo..o.
      ..goo...oz
      ...s......
      ..oo......
      ...x......
  - id: h7
    name: Capillaries
    map: |
      .x.....g.
      .oo...oo.
      ..ooooo..
      ..o...o..
      aoo...ooz
      ..oo.oo..
      ...ooo...
      ....x....
  - id: h8
    name: Gullet
    map: |
      .a....
      .o....
      .oo...
      ..ooox
      .ooo..
      .ooog.
      .ooo..
      ..s...
      xooo..
      ...o..
      ...z..
  - id: h9
    name: Twin lungs
    map: |
      ..oo...oo..
      .oooo.oooo.
      .oooosoooog
      ..ooo.ooo..
      ...s...s...
      aoooo.ooooz
      .x..ooo..x.
  - id: h10
    name: Nerve cord
    map: |
      .g.......x.
      aooo...oooz
      ...oo.oo...
      ....ooo....
      .....o.....
      .....oo....
      ......x....
  - id: h11
    name: Spore bladder
    map: |
      .....x..
      .oo..o..
      oooo.ooz
      oooosoo.
      oooo.o..
      .oo..o..
      ....oo..
      aoooo...
      ..g.....
  - id: h12
    name: Bile duct
    map: |
      ..a......
      ..o......
      ..oo.....
      ...oo..g.
      ....oooox
      ....o..o.
      ...oo..o.
      ...x...z.
  - id: h13
    name: Gland
    map: |
      ....x....
      ..ooooo..
      .oo.s.oo.
      ao.ooo.oz
      ...ooo...
      ...ogo...
      ....s....
      ....x....
  - id: h14
    name: Synapse node
    map: |
      ..ooo..
      .ooooo.
      gookoog
      .ooooo.
      ..ooo..
      ...s...
      ...oo..
      ....o..
      ....x..
