"""One medium dungeongen map as SVG. It runs under a Python that has dungeongen installed."""

import sys

from dungeongen.layout import DungeonGenerator, DungeonSize, GenerationParams
from dungeongen.webview.adapter import convert_dungeon

params = GenerationParams()
params.size = DungeonSize.MEDIUM
dungeon = DungeonGenerator(params).generate(seed=int(sys.argv[1]))
convert_dungeon(dungeon).render_to_svg(sys.argv[2])
