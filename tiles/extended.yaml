# Thirty-eight more geotiles. The first twenty-six use only sections of the core box, and a board
# takes those that the collection can build. docs/your-table.md explains the letters.
format: 1
name: Extended
summary: Loops, long galleries and room clusters; some cards need sections beyond the core box.
tiles:
  # Loops
  - id: "11"
    name: Turbine ring
    map: |
      .x....
      .ooooz
      .o..o.
      .o..o.
      aoooo.
      ....x.
  - id: "12"
    name: Heat exchanger
    map: |
      .x......
      aoooooo.
      .o....o.
      .o....o.
      .ooooooz
  - id: "13"
    name: Twin cabins
    map: |
      ooo..ooo
      oooooooo
      ooo..ooo
      .o....o.
      .o....o.
      aoooooox
      ......z.
  - id: "14"
    name: Bilge crossing
    map: |
      .x....
      aoooox
      .o..o.
      .o..o.
      xoooox
      ....z.
  - id: "15"
    name: Watch room
    map: |
      .........z.
      .ooooooooox
      .o.......o.
      .o..ooo..o.
      aooooooooo.
      ....ooo....
      .....x.....
  - id: "16"
    name: Bypass
    map: |
      .........z.
      ...ooooooo.
      ...o.....o.
      ...o.....o.
      aooooooooox
      ...x.......
  - id: "17"
    name: Figure of eight
    map: |
      ....x....
      aooooooo.
      .o..o..o.
      .o..o..o.
      .ooooooox
      .x.....z.

  # Long galleries
  - id: "18"
    name: Keel walk
    map: |
      .x..........
      aoooooooooox
      .x........z.
  - id: "19"
    name: Rib gallery
    map: |
      ....x..z.
      aooooooox
      .x.....x.
  - id: "20"
    name: Cable riser
    map: |
      .x...
      xoooz
      .o...
      .o...
      .o...
      .o...
      .o...
      .o...
      ao...
      .x...
  - id: "21"
    name: Dog-leg
    map: |
      .x.......z.
      aoooooo..o.
      ......o..o.
      ......o..o.
      ......oooox
      .........x.
  - id: "22"
    name: Gun deck
    map: |
      .x......x.
      xoooooooox
      .o......o.
      .o......o.
      .a......z.
  - id: "23"
    name: Switchback
    map: |
      aoooooox
      ......o.
      ......o.
      zoooooo.
      .x......
  - id: "24"
    name: Signal mast
    map: |
      .ooo.
      aooox
      .ooo.
      ..o..
      ..o..
      ..o..
      ..o..
      ..o..
      ..z..

  # Junctions
  - id: "25"
    name: Points
    map: |
      .x..z.
      aoooox
      .x..x.
  - id: "26"
    name: Stepped crossing
    map: |
      .x..z.
      ao..o.
      .o..o.
      .o..o.
      xoooox
      ....x.
  - id: "27"
    name: Service elbow
    map: |
      .x....
      ao....
      .o....
      .o....
      .o....
      .o....
      .oooox
      ....z.

  # Rooms
  - id: "28"
    name: Sick bay
    map: |
      .ooo..z.
      aoooooox
      .ooo....
      ..x.....
  - id: "29"
    name: Armoury
    map: |
      ooo...
      ooo...
      ooo...
      ooo...
      .o....
      .o....
      aoooox
      .x..z.
  - id: "30"
    name: Crew quarters
    map: |
      ooo.
      oooa
      ooo.
      .o..
      .o..
      xo..
      .o..
      .o..
      ooo.
      oooz
      ooo.
  - id: "31"
    name: Galley
    map: |
      ooo...
      oooooz
      ooo...
      .o....
      .o....
      .oooox
      ....a.
  - id: "32"
    name: Air lock
    map: |
      .a.....
      ooo....
      oooooox
      ooo..o.
      .....o.
      .....z.
  - id: "33"
    name: Officers' suite
    map: |
      ......z..
      ooo..ooo.
      oooooooox
      ooo..ooo.
      .a.......
  - id: "34"
    name: Stowage
    map: |
      ooo.....a.
      oooooo..o.
      ooo..o..o.
      .....o..o.
      .....oooox
      ........z.

  # Key rooms
  - id: "35"
    name: Reactor control
    map: |
      ooo..
      oko..
      ooo..
      .o...
      .o...
      .ooox
  - id: "36"
    name: Navigator's sanctum
    map: |
      ooo..ooo
      okoooooo
      ooo..ooo
      ......o.
      ......o.
      ......x.

  # Cards that need more than the core box
  - id: "37"
    name: Decontamination
    map: |
      .ooo..z.
      aoooooox
      .ooo..x.
  - id: "38"
    name: Enfilade
    map: |
      .ooo..ooo.
      aoooooooox
      .ooo..ooo.
      .......z..
  - id: "39"
    name: Hub
    map: |
      ..z..
      .ooo.
      aooox
      .ooo.
      ..x..
  - id: "40"
    name: Wardroom
    map: |
      ..x......
      .ooo..ooo
      aoooooooo
      .ooo..ooo
      ..o....o.
      ..o....o.
      ..oooooox
      .......z.
  - id: "41"
    name: Dormitory
    map: |
      .oooo..z.
      aooooooox
      .oooo..x.
  - id: "42"
    name: Observation gallery
    map: |
      .ooooo.
      aooooox
      .ooooo.
      ...o...
      ...o...
      zooooox
      ...x...
  - id: "43"
    name: Assembly hall
    map: |
      ...z...
      .ooooo.
      .ooooo.
      aooooox
      .ooooo.
      .ooooo.
      ...x...
  - id: "44"
    name: Cargo hold
    map: |
      ........z.
      .ooooo..o.
      .ooooo..o.
      aoooooooox
      .ooooo..o.
      .ooooo..o.
      ........x.
  - id: "45"
    name: Chapel
    map: |
      .ooooo.
      .ooooo.
      .ooooo.
      .ooooo.
      .ooooo.
      ...o...
      ...o...
      aoooooz
      ...x...
  - id: "46"
    name: Tramway
    map: |
      .x............
      aoooooooooo...
      ...oooooooooox
      ............z.
  - id: "47"
    name: Loading dock
    map: |
      .........z.
      aooooooooox
      ..oooooo...
      ...x.......
  - id: "48"
    name: Pressure ring
    map: |
      ....ooo....
      aooooooooox
      .o..ooo..o.
      .o.......o.
      .oooooooooz
      .x.........
