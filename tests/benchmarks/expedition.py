"""Whole expeditions between simulated veterans, and what they come to.

    python tests/benchmarks/expedition.py [--campaigns 200] [--first 5000] [--keep FOLDER]

Each campaign keeps one habit of choosing sectors, and sends the party that `next` suggests. Every
mission is tuned and given its outlook as a player's is. One more game then decides it, and its
record gives the dead, the kills and the leader's fate. Seeds under 1000 were used in tuning.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean, stdev

from hulkgen.app.balancing import outlook
from hulkgen.app.campaigns.advance import next_mission
from hulkgen.app.campaigns.recording import record
from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.campaign import setup
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition import route
from hulkgen.campaign.rules.results import Report
from hulkgen.dice import Dice
from hulkgen.library import Library
from hulkgen.play.games import play_game, usual_players
from hulkgen.play.setup import prepare

HABITS = {
    "any": lambda sector: 0,
    "easiest": lambda sector: sector.aim - 3 * sector.leader,
    "recruits": lambda sector: sector.prize == "recruits",
    "relics": lambda sector: sector.prize == "relic",
    "nests": lambda sector: sector.prize == "nest",
}
"""Each takes the sector that it scores highest, and rolls between equals."""


def report_of(mission, seed):
    """The debrief of one game."""
    prepared = prepare(mission)
    game = play_game(prepared, seed, usual_players(prepared), record=True)
    ours = {model.id for model in mission.sides[0].models}
    kinds, standing, kills, actor, leader = {}, {}, Counter(), None, "unhurt"
    for event in game.events:
        if event["do"] == "place":
            kinds[event["who"]] = event["kind"]
            standing[str(event["at"])] = event["who"]
        elif event["do"] == "move":
            standing[str(event["to"])] = event["who"]
        elif event["do"] in ("shoot", "assault"):
            actor = event["who"] if event["who"] in ours else standing.get(str(event["at"]))
        elif event["do"] == "remove" and event["why"] == "killed" and event["who"] not in ours:
            kills[actor] += event.get("value", 1)
            leader = "hurt" if kinds.get(event["who"]) == "leader" else leader
    return Report(
        "marines" if game.winner == "marines" else "stealers",
        dead=[death.model for death in game.deaths if death.model in ours],
        kills=sum(kills.values()),
        kills_by={model: count for model, count in kills.items() if model in ours},
        leader=leader if "leader" in mission.debrief.asks else "",
    )


def play(path, seed, habit):
    opened = new_campaign(path, "expedition", seed=seed).value
    dice, missions = Dice(seed, "habit"), []
    while not opened.state.ending:
        sector = max(dice.shuffled(route.choices(opened.state)), key=HABITS[habit])
        mission = next_mission(path, Orders(choose=sector.id)).value.mission
        report = report_of(mission, f"{mission.seed}-played")
        opened = record(path, report).value
        missions.append(
            {
                "scenario": mission.scenario,
                "chance": mission.outlook.chance,
                "turns": mission.outlook.turns,
                "won": report.winner == "marines",
                "sent": len(mission.sides[0].models),
            }
        )
    state = opened.state
    reached = len(missions) == state.start.expedition.length
    return {
        "seed": seed,
        "habit": habit,
        "missions": missions,
        "reached": reached,
        "won": state.ending.winner == "marines",
        "chance": missions[-1]["chance"] if reached else 0,
        "dead": len(state.dead),
        "map": [(s.id, s.scenario, s.onward) for s in state.start.expedition.sectors],
    }


def rate(runs):
    """The share won, and the same with each last game's luck taken out, with its standard error."""
    if len(runs) < 2:
        return "too few"
    chances = [run["chance"] for run in runs]
    error = stdev(chances) / len(runs) ** 0.5
    won = mean(run["won"] for run in runs)
    return f"{won:.0%} of {len(runs)}; by the last outlook {mean(chances):.0%} ± {100 * error:.0f}"


def summarise(runs):
    missions = [mission for run in runs for mission in run["missions"]]
    print("Campaigns won:", rate(runs))
    print(f"Reached the last mission: {mean(run['reached'] for run in runs):.0%}")
    fair = mean(0.3 <= mission["chance"] <= 0.7 for mission in missions)
    print(f"Missions within 30-70%: {fair:.0%} of {len(missions)}")
    for wins in (2, 1, 0):
        begun = [run for run in runs if sum(m["won"] for m in run["missions"][:2]) == wins]
        print(f"After {wins} wins in the first two:", rate(begun))
    for habit in HABITS:
        print(f"Habit {habit}:", rate([run for run in runs if run["habit"] == habit]))
    for depth in range(max(len(run["missions"]) for run in runs)):
        chances = [run["missions"][depth]["chance"] for run in runs if len(run["missions"]) > depth]
        print(f"Mission {depth + 1}: {mean(chances):.0%}, from {min(chances)} to {max(chances)}")
    twice = sum(len({m["scenario"] for m in r["missions"]}) < len(r["missions"]) for r in runs)
    alike = len(runs) - len({json.dumps(run["map"]) for run in runs})
    print(f"A scenario twice on a route: {twice}. Maps that another seed had: {alike}.")
    print(f"Dead in a campaign: {mean(run['dead'] for run in runs):.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--first", type=int, default=5000, help="the first seed")
    parser.add_argument("--keep", type=Path, help="a folder for the ledgers and the figures")
    parser.add_argument("--games", type=int, default=200, help="for each mission's outlook")
    asked = parser.parse_args()
    outlook.USUAL_GAMES = asked.games
    library = Library()
    setup.Library = lambda *_: library  # Each job would read every definition again.
    runs = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = asked.keep or Path(scratch)
        for seed in range(asked.first, asked.first + asked.campaigns):
            habit = list(HABITS)[seed % len(HABITS)]
            runs.append(play(folder / f"{seed}.yaml", str(seed), habit))
            (folder / "runs.json").write_text(json.dumps(runs))
    summarise(runs)
    print(f"CPU seconds: {time.process_time():.0f}")


if __name__ == "__main__":
    main()
