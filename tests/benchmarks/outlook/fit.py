"""Fit the outlook to the games that play.py has saved, and write its figures into the package.

python tests/benchmarks/outlook/fit.py FOLDER [--folds K]

Each kind of mission gets a linear model of its own. Its weights are a sum: those of all missions,
of its victory, of its army, of solo play, and of those in pairs. Each part is held toward zero, so
a kind with few games leans on the others. A kind with thousands of missions also gets a network.
`--folds` first reports the error on boards left out.
"""

import argparse
from collections import Counter, defaultdict
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import Raw, json, structs
from networks import fit_network, guesses_of, outputs_of
from witnesses import write_witnesses

from hulkgen.play.outlook.corridors import manned
from hulkgen.play.outlook.field import field_measures
from hulkgen.play.outlook.fitted import FILE, Fitted, Weights
from hulkgen.play.outlook.force import bid_measures, force_measures, with_force
from hulkgen.play.outlook.likeness import Kind, kind_of, traits_of
from play import files_in, played_in

SPREADS = {"all": 0.07, "victory": 0.09, "army": 0.06, "solo": 0.05, "pair": 0.04}
"""How large a weight is expected to be, in log odds for one standard deviation of its measure."""
CONSTANT_SPREAD = 1.5
SIZE_SPREAD = 5
"""So many times more is expected of the measures that are known to matter most."""
SIZES = ("models", "bid", "walk", "blips", "blips-a-turn", "few-blips", "command")
FEWEST_MISSIONS, FEWEST_FOR_A_NETWORK = 6, 2000
MARGIN = 0.25
"""A measure may lie outside those of its group by this share of its range over all groups."""
DIGITS = 4
MOST_STEPS = 1000
NEAR_EVEN = 0.2
SLIGHT, SURE_BOARDS = 0.15, 0.6
"""Of the missions near even, the share in slight doubt, and the share whose boards will do."""


class Row(NamedTuple):
    board: int
    kind: Kind
    field: dict
    force: dict
    corridors: dict
    models: int
    traits: set
    points: int | None
    games: list

    @property
    def wins(self):
        return sum(game.won for game in self.games)


def rows_of(board, path):
    rows = []
    for played in played_in(path):
        mission, marines = played.mission, played.mission.sides[0]
        if field := field_measures(mission):
            force = (force_measures(marines), manned(field, marines), len(marines.models))
            points = marines.points if mission.options.points else None
            kind, traits = kind_of(mission), traits_of(mission)
            rows.append(Row(board, kind, field, *force, traits, points, played.games))
    return rows


def rows_in(folder):
    with Pool() as pool:
        return [row for rows in pool.starmap(rows_of, enumerate(files_in(folder))) for row in rows]


def parts_of(kind):
    parts = [("all",), ("victory", kind.victory), ("army", kind.army)]
    parts.append(("pair", kind.victory, kind.army))
    if kind.solo:
        parts += [("solo",), ("pair", kind.victory, "solo")]
    return parts


def regress(kinds, measures, values, counts, *, logistic, looseness=1.0):
    """The weights that best give `values`, each of which is the mean of `counts` games."""
    names = sorted({name for each in measures for name in each})
    table = np.array([[each.get(name, 0) for name in names] for each in measures])
    middle, spread = table.mean(0), np.maximum(table.std(0), 0.1)
    table = np.column_stack([np.ones(len(table)), (table - middle) / spread])
    width = table.shape[1]
    parts = sorted({part for kind in kinds for part in parts_of(kind)})
    scale = np.array([SIZE_SPREAD if name in SIZES else 1 for name in names]) * looseness
    pull = np.concatenate([np.r_[CONSTANT_SPREAD, SPREADS[p[0]] * scale] ** -2 for p in parts])
    places = {
        kind: np.array([parts.index(part) * width + np.arange(width) for part in parts_of(kind)])
        for kind in sorted(set(kinds))
    }
    rows = {kind: np.flatnonzero([each == kind for each in kinds]) for kind in places}
    values, counts, weights = np.array(values), np.array(counts), np.zeros(len(pull))
    for _ in range(6 if logistic else 1):  # Newton's method
        slope, blocks = -pull * weights, []
        for kind, place in places.items():
            x, y, n = table[rows[kind]], values[rows[kind]], counts[rows[kind]]
            guess, variance = x @ weights[place].sum(0), 1
            if logistic:
                guess = 1 / (1 + np.exp(-guess))
                variance = guess * (1 - guess)
            slope[place] += x.T @ (n * (y - guess))
            blocks.append((place, x.T @ (x * (n * variance)[:, None])))
        weights += newton_step(slope, pull, blocks)
    unscaled = {}
    for kind, place in places.items():
        constant, *own = weights[place].sum(0)
        own = np.round(np.array(own) / spread, DIGITS)
        unscaled[str(kind)] = (round(float(constant - own @ middle), DIGITS), *own.tolist())
    return Weights(tuple(names), unscaled)


def newton_step(slope, pull, blocks):
    """By conjugate gradients, since the whole matrix of second derivatives is slow to solve."""

    def curved(way):
        change = pull * way
        for place, block in blocks:
            change[place] += block @ way[place].sum(0)
        return change

    step, left, way = np.zeros_like(slope), slope, slope / pull
    size = left @ way
    for _ in range(MOST_STEPS):
        if size < 1e-4:
            break
        change = curved(way)
        length = size / (way @ change)
        step, left = step + length * way, left - length * change
        size, before = left @ (left / pull), size
        way = left / pull + size / before * way
    return step


def measures_of(row):
    return with_force(row.field, row.force)


def fit_chance(rows):
    kinds, counts = [row.kind for row in rows], [len(row.games) for row in rows]
    shares = [row.wins / len(row.games) for row in rows]
    return regress(kinds, list(map(measures_of, rows)), shares, counts, logistic=True)


def all_measures_of(row):
    return measures_of(row) | row.corridors


def fit_networks(rows):
    networks = {}
    for kind, count in sorted(Counter(row.kind for row in rows).items()):
        if count >= FEWEST_FOR_A_NETWORK:
            own = [row for row in rows if row.kind == kind]
            measures = list(map(all_measures_of, own))
            network = fit_network(measures, [outputs_of(row.games, row.models) for row in own])
            chances, doubts = guesses_of(network, measures)
            slight = np.quantile(doubts[abs(chances - 0.5) < NEAR_EVEN], SLIGHT)
            networks[str(kind)] = structs.replace(network, slight_doubt=round(float(slight), 3))
    return networks


def guesses(weights, networks, rows):
    """Each mission's estimated chance, and the doubt in it, which is 0 without a network."""
    chances, doubts = np.zeros((2, len(rows)))
    kinds = np.array([str(row.kind) for row in rows])
    for kind in set(kinds):
        places = np.flatnonzero(kinds == kind)
        measures = [all_measures_of(rows[place]) for place in places]
        if kind in networks:
            chances[places], doubts[places] = guesses_of(networks[kind], measures)
        else:
            chances[places] = [1 / (1 + np.exp(-weights.total(kind, each))) for each in measures]
    return chances, doubts


def fit_bid(rows, chances):
    """It learns from the estimated chances, which are less noisy than a few games."""
    bid_for = [place for place, row in enumerate(rows) if row.points]
    kinds = [row.kind for row in rows if row.points]
    measures = [row.field | bid_measures(row.field, row.points) for row in rows if row.points]
    counts = [30] * len(kinds)
    return regress(kinds, measures, chances[bid_for], counts, logistic=True, looseness=1.5)


def fit_doubt(rows, chances, doubts):
    """What the board alone tells of the doubt, counted from that of a board which will just do."""
    places = np.flatnonzero((doubts > 0) & (abs(chances - 0.5) < NEAR_EVEN))
    kinds, fields = [rows[at].kind for at in places], [rows[at].field for at in places]
    model = regress(kinds, fields, doubts[places], [30] * len(kinds), logistic=False)
    for kind, (constant, *own) in model.kinds.items():
        found = [model.total(kind, f) for k, f in zip(kinds, fields, strict=True) if str(k) == kind]
        model.kinds[kind] = (round(constant - np.quantile(found, SURE_BOARDS), DIGITS).item(), *own)
    return model


def fit_turns(rows):
    lengths = [np.mean([np.log(game.turns) for game in row.games]) for row in rows]
    kinds, counts = [row.kind for row in rows], [len(row.games) for row in rows]
    return regress(kinds, list(map(measures_of, rows)), lengths, counts, logistic=False)


def ranges(measured):
    """For each group, the bounds of each measure."""
    groups = defaultdict(list)
    for group, measures in measured:
        groups[group].append(measures)
    whole = dict(_extremes([measures for seen in groups.values() for measures in seen]))
    margins = {name: MARGIN * (most - least) + 0.01 for name, (least, most) in whole.items()}
    return {
        group: {
            name: (round(least - margins[name], 2), round(most + margins[name], 2))
            for name, (least, most) in _extremes(groups[group])
        }
        for group in sorted(groups)
    }


def _extremes(seen):
    for name in sorted({name for measures in seen for name in measures}):
        values = [measures.get(name, 0) for measures in seen]
        yield name, (min(values), max(values))


def fit(rows):
    chance, networks = fit_chance(rows), fit_networks(rows)
    chances, doubts = guesses(chance, networks, rows)
    others = {kind: weights for kind, weights in chance.kinds.items() if kind not in networks}
    return Fitted(
        missions=len(rows),
        games=sum(len(row.games) for row in rows),
        chance=Weights(chance.measures, others),
        networks={kind: Raw(json.encode(network)) for kind, network in networks.items()},
        bid=fit_bid(rows, chances),
        doubt=fit_doubt(rows, chances, doubts),
        turns=fit_turns(rows),
        traits=frozenset(trait for row in rows for trait in row.traits),
        fields=ranges((row.kind.victory, row.field) for row in rows),
        forces=ranges((row.kind.army, row.force) for row in rows),
    )


def cross_validate(rows, folds):
    """Two games' errors share only the model's own, so their product is free of the dice."""
    products = defaultdict(list)
    for fold in range(folds):
        others = [row for row in rows if row.board % folds != fold]
        weights, networks = fit_chance(others), fit_networks(others)
        left_out = [r for r in rows if r.board % folds == fold and str(r.kind) in weights.kinds]
        for row, chance in zip(left_out, guesses(weights, networks, left_out)[0], strict=True):
            errors = np.array([game.won for game in row.games]) - chance
            pairs = len(errors) * (len(errors) - 1)
            product = (errors.sum() ** 2 - errors @ errors) / pairs
            for group in ("all", str(row.kind)):
                products[group].append((product, row.wins / len(row.games)))
    print("missions  won  error (root mean square, in points)")
    for group, found in sorted(products.items()):
        square, won = np.mean(found, axis=0)
        print(f"{len(found):8} {won:4.0%} {100 * max(square, 0) ** 0.5:6.1f}  {group}")


def as_text(fitted):
    """JSON with a line for each kind's weights and each unit's, to keep a change readable."""
    text = json.encode(fitted, order="deterministic").decode()
    for key in (*fitted.turns.kinds, *fitted.fields, *fitted.forces, *Fitted.__struct_fields__):
        text = text.replace(f'],"{key}":', f'],\n"{key}":').replace(
            f'}},"{key}":', f'}},\n"{key}":'
        )
    return text.replace("],[", "],\n[") + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--folds", type=int, default=0)
    asked = parser.parse_args()
    rows = rows_in(asked.folder)
    counts = Counter(row.kind for row in rows)
    rows = [row for row in rows if counts[row.kind] >= FEWEST_MISSIONS]
    if asked.folds:
        cross_validate(rows, asked.folds)
    fitted = fit(rows)
    FILE.write_text(as_text(fitted), encoding="utf-8")
    write_witnesses(asked.folder)
    boards = len({row.board for row in rows})
    print(f"Fitted to {fitted.games} games of {fitted.missions} missions on {boards} boards")


if __name__ == "__main__":
    main()
