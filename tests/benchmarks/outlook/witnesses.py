"""A few of the games that the outlook was fitted on, which a test plays again.

python tests/benchmarks/outlook/witnesses.py FOLDER

fit.py does this too. Run it alone, on newly played games, only once check.py has shown that the
figures still hold after a change to the rules or the players.
"""

import gzip
import sys
from pathlib import Path

from msgspec import json
from msgspec.structs import asdict
from samples import VARIED_BOARDS

from hulkgen.play.outlook.likeness import kind_of
from play import files_in, game_seeds, played_in

FILE = Path(__file__).parents[2] / "play" / "outlook" / "witnesses.json.gz"


def write_witnesses(folder):
    """The first mission of each victory, and of each army alone and with two players."""
    chosen, seen = [], set()
    for path in files_in(folder)[:VARIED_BOARDS]:
        for played in played_in(path)[:1]:
            kind = kind_of(played.mission)
            if new := {kind.victory, (kind.army, kind.solo)} - seen:
                seeds = game_seeds(played.mission, 0, len(played.games))
                games = [{"seed": s} | asdict(g) for s, g in zip(seeds, played.games, strict=True)]
                chosen.append({"mission": played.mission, "games": games})
                seen |= new
    FILE.write_bytes(gzip.compress(json.encode(chosen), mtime=0))


if __name__ == "__main__":
    write_witnesses(Path(sys.argv[1]))
