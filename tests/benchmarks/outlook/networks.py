"""Train the small network that estimates the chance for one much-played kind of mission.

Its second output is its own doubt: how far it tends to be wrong about such missions. A win or a
loss says little, so it also learns how long the games ran and who died in them. Those outputs are
not kept.
"""

import numpy as np

from hulkgen.play.outlook.fitted import Network

UNITS, MEMBERS = 32, 3
"""So many networks are trained from other starts, and their mean is the one that ships."""
MOST_MEASURES = 80
EPOCHS, BATCH, RATE = 48, 256, 4e-3
DECAY, SPARSITY = 0.0012, 0.0012
"""The pull toward zero on each weight, and on all the weights of one measure together."""
DOUBT, OTHER_OUTPUTS = 2.0, 0.2
"""What each counts for in training, beside the chance."""
LEAST_EFFECT = 0.003
"""A unit that moves the log odds by less is left out."""
DIGITS = 3


def outputs_of(games, models):
    won = np.array([game.won for game in games])
    turns, deaths, kills = np.array([(g.turns, g.deaths, g.kills) for g in games], float).T
    others = (np.log(turns), np.log(turns) * ~won, deaths / models, np.log1p(kills))
    luck = won.var(ddof=1) / len(won)
    return [won.mean(), luck, *(each.mean() for each in (*others, np.sqrt(kills / (deaths + 1))))]


def fit_network(measures, outputs):
    names = sorted({name for each in measures for name in each})
    table = np.array([[each.get(name, 0) for name in names] for each in measures], np.float32)
    middle, spread = table.mean(0), np.maximum(table.std(0), 0.1)
    table, outputs = (table - middle) / spread, np.array(outputs, np.float32)
    outputs[:, 2:] = (outputs[:, 2:] - outputs[:, 2:].mean(0)) / outputs[:, 2:].std(0)
    first = _train(table, outputs, MEMBERS)[0]
    kept = np.sort(np.argsort(-np.linalg.norm(first, axis=1))[:MOST_MEASURES])
    table, middle, spread = table[:, kept], middle[kept], spread[kept]
    totals, units = np.zeros(2), []
    for member in range(MEMBERS):
        first, constants, second, last = _train(table, outputs, member)
        hidden = np.maximum(table @ first + constants, 0)
        totals += last[:2] / MEMBERS
        for unit, weights in enumerate(second[:, :2] / MEMBERS):
            if abs(weights).max() * hidden[:, unit].std() < LEAST_EFFECT:
                totals += weights * hidden[:, unit].mean()
                continue
            own = np.round(first[:, unit].astype(float) / spread, DIGITS)
            units.append(_rounded((*weights, constants[unit] - own @ middle, *own)))
    return Network(tuple(names[n] for n in kept), _rounded(totals), tuple(units))


def guesses_of(network, measures):
    """`Network.guess` for many missions at once: their chances, and their doubts."""
    table = np.array([[1, *(each.get(name, 0) for name in network.measures)] for each in measures])
    units = np.array(network.units)
    totals = np.maximum(table @ units[:, 2:].T, 0) @ units[:, :2] + network.constants
    chances, doubts = 1 / (1 + np.exp(-totals.T))
    return chances, 0.5 * np.sqrt(doubts)


def _rounded(figures):
    return tuple(round(float(each), DIGITS + 1) + 0.0 for each in figures)


def _train(table, outputs, seed):
    """Both layers' weights and constants, by Adam with a rate that falls to nothing."""
    dice, (rows, width), outs = np.random.default_rng(seed), table.shape, outputs.shape[1]
    first, second = (
        dice.normal(0, 0.3 / width**0.5, (width, UNITS)),
        dice.normal(0, 0.1, (UNITS, outs)),
    )
    layers = [each.astype(np.float32) for each in (first, np.zeros(UNITS), second, np.zeros(outs))]
    means, squares = [0 * each for each in layers], [0 * each for each in layers]
    steps = EPOCHS * (rows // BATCH)
    orders = [dice.permutation(rows)[: rows // BATCH * BATCH] for _ in range(EPOCHS)]
    for step, batch in enumerate(np.reshape(orders, (steps, BATCH)), 1):
        rate = RATE * min(step / 20, 1) * (1 - step / steps)
        slopes = _slopes(layers, table[batch], outputs[batch])
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-7)
    return layers


def _slopes(layers, table, outputs):
    first, constants, second, last = layers
    hidden = np.maximum(table @ first + constants, 0)
    guesses = hidden @ second + last
    guesses[:, :2] = 1 / (1 + np.exp(-guesses[:, :2]))
    errors = guesses - outputs
    chance, doubt, luck = guesses[:, 0], guesses[:, 1], outputs[:, 1]
    errors[:, 1] = DOUBT * (doubt * chance * (1 - chance) - (errors[:, 0] ** 2 - luck))
    errors[:, 2:] *= OTHER_OUTPUTS
    errors /= len(table)
    inner = errors @ second.T * (hidden > 0)
    pull = DECAY + SPARSITY / (np.linalg.norm(first, axis=1, keepdims=True) + 1e-3)
    return (
        table.T @ inner + pull * first,
        inner.sum(0),
        hidden.T @ errors + DECAY * second,
        errors.sum(0),
    )
