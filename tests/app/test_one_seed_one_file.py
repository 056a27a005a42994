"""A seed gives the same bytes, whichever process or thread does the work."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from hulkgen.app.missions.delivery import deliver, packed
from hulkgen.app.missions.orders import Order, Workshop
from hulkgen.files.dumping import to_yaml
from hulkgen.missions.model import Mission
from hulkgen.missions.saved.opening import load_mission
from hulkgen.render.options import Printing


@pytest.mark.parametrize("scenario", ["raid", "contract-revoked"])
def test_a_mission_is_written_the_same_after_a_trip_to_another_process_or_a_file(library, scenario):
    mission = Workshop(Order(scenario, "42"), library).mission().value
    text = to_yaml(mission)
    assert to_yaml(pickle.loads(pickle.dumps(mission))) == text
    Path("m.yaml").write_text(text, "utf-8")
    assert to_yaml(load_mission(Path("m.yaml"))) == text


def structs_in(kind, seen):
    if isinstance(kind, inspect.StructType):
        if kind.cls in seen:
            return
        seen.add(kind.cls)
        yield kind.cls
    if isinstance(kind, msgspec.Struct):
        kind = msgspec.structs.astuple(kind)
    if isinstance(kind, tuple):
        for part in kind:
            yield from structs_in(part, seen)


def test_no_default_in_a_mission_is_left_out_only_some_of_the_time():
    structs = list(structs_in(inspect.type_info(Mission), set()))
    assert len(structs) > 15
    unsteady = [
        f"{struct.__name__}.{field.name}"
        for struct in structs
        if struct.__struct_config__.omit_defaults
        for field in msgspec.structs.fields(struct)
        if pickle.loads(pickle.dumps(field.default)) is not field.default
    ]
    assert unsteady == [], "give each `values.always_written(...)` as its default"


def test_threads_that_share_the_definitions_write_the_same_files(library):
    mission = Workshop(Order("raid", "1"), library).mission().value
    alone = packed(mission, Path("m.pdf"), Printing(), library).value

    def make(_):
        again = Workshop(Order("raid", "1"), library).mission().value
        deliver(again, Path("m.pdf"), Printing(), library)
        return {path: path.read_bytes() for path in alone}

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert all(files == alone for files in pool.map(make, range(4)))
    finally:
        sys.setswitchinterval(usual)
