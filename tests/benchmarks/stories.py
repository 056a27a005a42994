"""How often ten unrelated missions share a sentence.

python tests/benchmarks/stories.py [SETS_OF_TEN]
"""

import re
import sys
from collections import Counter

from hulkgen.dice import Dice
from hulkgen.library import Library
from hulkgen.missions.making.generate import generate
from hulkgen.missions.model import Options
from hulkgen.missions.rules.workings import Battle
from hulkgen.missions.scenario import roll_scenario
from hulkgen.missions.stories.story import story_words, tell_story
from hulkgen.missions.stories.told import sentences


def stories(library, seeds):
    """The story of each seed's default mission. No story depends on its board, so one serves."""
    mission = generate(library, Options(), "1", "raid")
    battle = Battle(mission.board, mission.sides)
    for seed in seeds:
        scenario = roll_scenario(library, Dice(seed, "scenario"))
        yield tell_story(library, scenario, battle, Dice(seed, "names"))


def shared(texts):
    counts = Counter(sentence for text in texts for sentence in sentences(text))
    return [sentence for sentence, count in counts.items() if count > 1]


def main(sets):
    library = Library()
    told = list(stories(library, (f"survey-{n}" for n in range(10 * sets))))
    places = re.compile("|".join(story_words(library).words["place"]))
    plain = [story.text for story in told]
    nameless = [places.sub("P", story.text.replace(story.hulk, "H")) for story in told]
    for label, texts in (("word for word", plain), ("but for hulk and world", nameless)):
        repeats = [shared(texts[at : at + 10]) for at in range(0, len(texts), 10)]
        distinct = len({sentence for text in texts for sentence in sentences(text)})
        print(f"{label}: {sum(map(bool, repeats)) / sets:.1%} of {sets} sets share a sentence;")
        print(f"  {distinct} different sentences in {len(texts)} briefings")
    print(f"words in a briefing: at most {max(len(text.split()) for text in plain)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
