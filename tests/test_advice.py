import pickle
import threading

import pytest

from hulkgen.advice import Choice, advice, worded
from hulkgen.app.done import job
from hulkgen.errors import Caution, Refusal, concerning, warn


def in_capitals(part):
    return f"{part.value} {part.name.upper()}".strip() if isinstance(part, Choice) else "THAT JOB"


def test_advice_reads_as_flags_and_can_be_worded_otherwise():
    way_out = advice("Give {cards:{most}}, another {tile_set}, or {job:campaign undo}.", most=4)
    assert way_out == "Give --cards 4, another --tile-set, or `hulkgen campaign undo`."
    assert worded(way_out, in_capitals) == "Give 4 CARDS, another TILE_SET, or THAT JOB."


def test_a_players_text_is_never_read_as_a_choice():
    way_out = advice("Rename {name}.", name="{cards} --table")
    assert worded(way_out, in_capitals) == "Rename {cards} --table."
    assert Refusal("no", way_out).choices == []


def test_a_refusal_keeps_its_choices_inside_other_advice_and_between_processes():
    way_out = advice("{first} Or raise {points}.", first=advice("Give more {cards}."))
    with pytest.raises(Refusal) as caught, concerning("table"):
        raise Refusal("it does not fit", way_out)
    assert pickle.loads(pickle.dumps(caught.value)).choices == ["table", "cards", "points"]


def test_jobs_that_run_at_once_keep_their_own_cautions():
    together, results = threading.Barrier(2, timeout=30), {}

    @job
    def work(name):
        together.wait()
        warn(name)
        warn(name)
        together.wait()

    def run(name):
        results[name] = work(name).cautions

    threads = [threading.Thread(target=run, args=(name,)) for name in "ab"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == {"a": ("a",), "b": ("b",)}


def test_a_refused_job_still_passes_on_its_cautions():
    @job
    def work():
        warn("mind this")
        raise Refusal("no")

    with pytest.warns(Caution, match="mind this"), pytest.raises(Refusal):
        work()
