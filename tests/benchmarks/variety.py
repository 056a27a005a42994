"""How varied and how even `mission any` is: `python tests/benchmarks/variety.py --help`.

The seeds begin with `measure`, and nothing was tuned on those.
"""

import json
import tempfile
import time
import warnings
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean, median

import click
from msgspec import convert, to_builtins
from pypdfium2 import PdfDocument

import hulkgen
from hulkgen.library import Library
from hulkgen.missions.making.revise import revise
from hulkgen.missions.making.seeds import batch_seed
from hulkgen.missions.model import Mission
from hulkgen.missions.stories.told import sentences
from hulkgen.missions.twists.choosing import load_twist
from hulkgen.play import liveliness
from hulkgen.render.options import Printing
from hulkgen.render.pages.mission import mission_pdf

LIBRARY = Library()
BATCH = 12
MOST_IDLE = 0.55
FIXED = ("raid", "retrieval", "breakthrough")
"""Each twist is added to one even mission of each of these, or of those that it was made for."""


def played(mission, games, folder):
    """The figures of fresh games, and the share of them in which each twist took effect."""
    log = Path(folder, "games.jsonl")
    figures = hulkgen.simulate(mission, games=games, seed="variety", log=log)
    records = [json.loads(line)["events"] for line in log.read_text("utf-8").splitlines()]
    log.unlink()
    seen = Counter(i for events in records for i in {e["id"] for e in events if e["do"] == "twist"})
    return figures, {twist["id"]: seen[twist["id"]] / games for twist in mission["twists"]}


def is_lively(figures):
    return (
        figures["early"] <= liveliness.MOST_EARLY
        and liveliness.FEWEST_TURNS <= figures["turns"] <= liveliness.MOST_TURNS
        and figures["unfinished"] <= liveliness.MOST_UNFINISHED * figures["games"]
    )


def commonest(name, counts, missions):
    what, count = counts.most_common(1)[0]
    click.echo(f"Commonest {name}: {what}, in {count / missions:.1%}; {len(counts)} in all")


def dealt(count, seed, **options):
    for index in range(count):
        batch = batch_seed(f"{seed}-{index // BATCH}x", index % BATCH)
        yield hulkgen.make_mission("any", seed=batch, **options)


@click.group(help=__doc__)
def main():
    warnings.simplefilter("ignore", hulkgen.Caution)


@main.command()
@click.option("--missions", default=200, show_default=True)
@click.option("--seed", default="measure")
def spread(missions, seed):
    """What is dealt, with no games played."""
    scenarios, twists, tiles, pages = Counter(), Counter(), Counter(), Counter()
    batches, short = [Counter() for _ in range(0, missions, BATCH)], 0
    for index, mission in enumerate(dealt(missions, seed, games=0)):
        scenarios[mission["scenario"]] += 1
        twists.update(twist["id"] for twist in mission["twists"])
        tiles.update({tile["id"] for tile in mission["board"]["tiles"]})
        batches[index // BATCH].update(sentences(mission["story"]["text"]))
        short += bool(mission["board"].get("missing"))
        pages[briefing_pages(mission)] += 1
    for name, counts in (("scenario", scenarios), ("twist", twists), ("geotile", tiles)):
        commonest(name, counts, missions)
    repeats = [sum(count > 1 for count in batch.values()) for batch in batches]
    click.echo(f"Sentences told twice in each batch of {BATCH}: {repeats}")
    click.echo(f"Beyond the core box: {short}. Briefings by their pages: {dict(pages)}")


def briefing_pages(mission):
    printing = Printing(paper="letter", pages=("briefing",))
    return len(PdfDocument(mission_pdf(convert(mission, Mission), printing, LIBRARY)))


@main.command()
@click.option("--missions", default=200, show_default=True)
@click.option("--games", default=200, show_default=True)
@click.option("--seed", default="measure")
def odds(missions, games, seed):
    """Whether default missions are even and lively, and how often their twists take effect."""
    even, good, busy, seconds, effects, pages = 0, 0, 0, [], {}, Counter()
    began = time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        for mission in dealt(missions, seed, games=1):
            seconds.append(time.process_time() - began)
            figures, shares = played(mission, games, folder)
            pages[briefing_pages(mission)] += 1
            is_even = 0.4 <= figures["chance"] <= 0.6
            even, good = even + is_even, good + (is_even and is_lively(figures))
            for twist, share in shares.items():
                effects.setdefault(twist, []).append(share)
            shown = {
                key: figures[key] for key in ("chance", "turns", "early", "idle", "unfinished")
            }
            busy += is_even and is_lively(figures) and figures["idle"] <= MOST_IDLE
            click.echo(f"{mission['scenario']} {mission['sides'][0]['points']} {shown} {shares}")
            began = time.process_time()
    click.echo(f"Within 40-60%: {even} of {missions}; and lively too: {good}")
    click.echo(f"Of those, with no more than {MOST_IDLE:.0%} idle: {busy}")
    click.echo(f"Briefings with an outlook, by their pages: {dict(pages)}")
    click.echo(f"Median CPU seconds for the search: {median(seconds):.1f}")
    for twist, shares in sorted(effects.items(), key=lambda each: mean(each[1])):
        click.echo(
            f"{twist:<18}takes effect in {mean(shares):.0%} of games, {len(shares)} missions"
        )


def moved(before, after):
    """The share of the deaths that would have to move for two missions' maps of them to match."""
    maps = [Counter({tuple(d["square"]): d["count"] for d in f["deaths"]}) for f in (before, after)]
    one, other = ({s: n / each.total() for s, n in each.items()} for each in maps)
    return sum(abs(one.get(s, 0) - other.get(s, 0)) for s in {*one, *other}) / 2


@main.command()
@click.option("--games", default=400, show_default=True)
@click.option("--seed", default="measure")
@click.argument("twists", nargs=-1)
def matter(games, seed, twists):
    """What each twist does to the chance, the length and the deaths of fixed missions."""

    @cache
    def plain(name):
        mission = hulkgen.make_mission(name, seed=seed, games=1)
        return mission, hulkgen.simulate(mission, games=games, seed="other")

    for twist in (None, *(twists or LIBRARY.ids("twists"))):
        cells = []
        for mission, usual in map(plain, (twist and load_twist(LIBRARY, twist).made_for) or FIXED):
            try:
                after = hulkgen.simulate(with_twist(mission, twist), games=games, seed=seed)
            except hulkgen.Refusal:
                cells.append("refused")
                continue
            chance, turns = (after[key] - usual[key] for key in ("chance", "turns"))
            cells.append(f"{100 * chance:+4.0f} {turns:+d}t {moved(usual, after):4.0%}")
        click.echo(f"{twist or '(other dice)':<18}" + "".join(f"{c:>16}" for c in cells))


def with_twist(mission, twist):
    asked = {"twist": (twist,)} if twist else {}
    return to_builtins(revise(LIBRARY, convert(mission, Mission), asked))


if __name__ == "__main__":
    main()
