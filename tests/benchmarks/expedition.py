"""Whole expeditions between simulated veterans, and what they come to.

    python tests/benchmarks/expedition.py [--campaigns 200] [--first 6000] [--keep FILE]

Each campaign keeps one habit of choosing sectors, and sends the party that `next` suggests. Every
mission is tuned as a player's is, and other games give its outlook. One more then decides it, and
its record gives the dead, the kills and the leader's fate. Seeds under 6000 were used in tuning.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from statistics import mean, stdev

from hulkgen.app.balancing import outlook
from hulkgen.app.campaigns.tuning import tune
from hulkgen.campaign.events import Choices, Orders
from hulkgen.campaign.expedition import route
from hulkgen.campaign.loading import load_campaign
from hulkgen.campaign.rules.founding import founding
from hulkgen.campaign.rules.next_mission import launch
from hulkgen.campaign.rules.results import Report, result
from hulkgen.campaign.state import after, fold
from hulkgen.dice import Dice
from hulkgen.errors import heeding
from hulkgen.library import Library
from hulkgen.play.games import play_game, usual_players
from hulkgen.play.setup import prepare
from hulkgen.words import Words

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


def play(words, seed, habit):
    """One campaign, by the rules that the commands apply. Saving a ledger would only cost time."""
    plan = load_campaign(words.library, "expedition")
    state = fold(founding(plan, seed, None, None, False, Choices(), words))
    dice, missions = Dice(seed, "habit"), []
    while not state.ending:
        sector = max(dice.shuffled(route.choices(state)), key=HABITS[habit])
        sent, mission = launch(state, Orders(choose=sector.id), words, tune)
        state, mission = after(state, sent), outlook.with_outlook(mission)
        report = report_of(mission, f"{mission.seed}-played")
        state = after(state, result(state, sent, report, words))
        missions.append(
            {
                "scenario": mission.scenario,
                "chance": mission.outlook.chance,
                "turns": mission.outlook.turns,
                "won": report.winner == "marines",
                "sent": len(mission.sides[0].models),
            }
        )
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
    parser.add_argument("--first", type=int, default=6000, help="the first seed")
    parser.add_argument("--keep", type=Path, help="a file of campaigns played, to go on from")
    parser.add_argument("--games", type=int, default=100, help="for each mission's outlook")
    asked = parser.parse_args()
    outlook.USUAL_GAMES = asked.games
    words = Words(Library(), "campaign")
    runs = json.loads(asked.keep.read_text()) if asked.keep and asked.keep.exists() else []
    for seed in range(asked.first + len(runs), asked.first + asked.campaigns):
        with heeding(lambda _: None):
            runs.append(play(words, str(seed), list(HABITS)[seed % len(HABITS)]))
        if asked.keep:
            asked.keep.write_text(json.dumps(runs))
    summarise(runs)
    print(f"CPU seconds: {time.process_time():.0f}")


if __name__ == "__main__":
    main()
