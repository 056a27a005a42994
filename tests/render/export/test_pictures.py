import json
from base64 import b64decode
from functools import reduce
from io import BytesIO
from math import pi
from pathlib import Path
from xml.etree import ElementTree

import pytest
import shapely
from PIL import Image

from hulkgen.render.export import pictures
from measuring import from_corner, rolled, saved, typed


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 1_000_000)


def vtt(hulkgen, file):
    hulkgen("board", "export", file, "-o", "out.dd2vtt")
    return json.loads(Path("out.dd2vtt").read_text())


def enclosed(data):
    """What lies inside an odd number of walls."""
    walls = [[(point["x"], point["y"]) for point in wall] for wall in data["line_of_sight"]]
    assert all(wall[0] == wall[-1] for wall in walls)
    return reduce(
        shapely.symmetric_difference, (shapely.make_valid(shapely.Polygon(w)) for w in walls)
    )


def squares_in(data):
    inside, size = enclosed(data), data["resolution"]["map_size"]
    grid = [(x, y) for x in range(size["x"]) for y in range(size["y"])]
    squares = [(x, y) for x, y in grid if inside.covers(shapely.box(x, y, x + 1, y + 1))]
    assert inside.area == len(squares)
    return squares


@pytest.mark.parametrize("seed", range(5))
def test_the_walls_enclose_exactly_the_floor(hulkgen, seed):
    mission = rolled(seed, tile_set="hive") if seed == 4 else rolled(seed)
    assert from_corner(squares_in(vtt(hulkgen, saved(mission)))) == from_corner(mission.board.floor)


def test_floor_that_meets_only_at_a_corner_is_walled_apart(hulkgen):
    rows = ["ooo.", "o.o.", "oo.o", ".ooo"]
    floor = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o"]
    assert from_corner(squares_in(vtt(hulkgen, typed(*rows)))) == from_corner(floor)


def test_the_picture_lines_up_with_the_walls(hulkgen):
    data = vtt(hulkgen, saved(rolled(1)))
    image, resolution = Image.open(BytesIO(b64decode(data["image"]))), data["resolution"]
    pixels, size = resolution["pixels_per_grid"], resolution["map_size"]
    assert image.size == (size["x"] * pixels, size["y"] * pixels)
    assert (data["format"], resolution["map_origin"], data["lights"]) == (0.3, {"x": 0, "y": 0}, [])
    void = image.getpixel((0, 0))
    lit = [
        (x, y)
        for x in range(size["x"])
        for y in range(size["y"])
        if all(
            image.getpixel((int((x + i) * pixels), int((y + j) * pixels))) != void
            for i in (0.25, 0.75)
            for j in (0.25, 0.75)
        )
        and image.getpixel((int((x + 0.5) * pixels), int((y + 0.03) * pixels))) != void
        and image.getpixel((int((x + 0.03) * pixels), int((y + 0.5) * pixels))) != void
    ]
    assert lit == squares_in(data)


def test_each_door_is_shut_and_runs_from_wall_to_wall(hulkgen):
    mission = rolled(2)
    data = vtt(hulkgen, saved(mission))
    walls = enclosed(data).boundary
    positions = [(door["position"]["x"], door["position"]["y"]) for door in data["portals"]]
    assert from_corner(positions) == from_corner([door.square for door in mission.board.doors])
    for door in data["portals"]:
        first, second = door["bounds"]
        assert all(walls.intersects(shapely.Point(end["x"], end["y"])) for end in (first, second))
        assert door["rotation"] == (pi / 2 if first["x"] == second["x"] else 0)
        assert (door["closed"], door["freestanding"]) == (True, False)


def test_decks_lie_side_by_side_in_one_file(hulkgen):
    mission = rolled(3, "raid", decks=2, terrain=True)
    data = vtt(hulkgen, saved(mission))
    assert len(squares_in(data)) == len(mission.board.floor)
    assert len(data["portals"]) == len(mission.board.doors)
    hulkgen("board", "export", "game.mission.yaml", "-o", "out.svg")
    assert {"Deck 1", "Deck 2"} <= set(ElementTree.parse("out.svg").getroot().itertext())


def test_an_svg_is_at_true_scale_and_defines_all_that_it_uses(hulkgen):
    hulkgen("board", "export", typed("xo+ox"), "-o", "out.SVG", "--square", "1in")
    root = ElementTree.parse("out.SVG").getroot()
    assert (root.get("viewBox"), root.get("width"), root.get("height")) == (
        "0 0 7 3",
        "177.8mm",
        "76.2mm",
    )
    used = {item.get("href")[1:] for item in root.iter() if item.get("href")}
    assert used == {item.get("id") for item in root.iter() if item.get("id")}


def test_a_png_prints_at_true_scale(hulkgen):
    hulkgen("board", "export", typed("xo+ox"), "-o", "out.png")
    with Image.open("out.png") as image:
        assert image.size == (700, 300)
        assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(7 * 30, abs=0.1)


def test_a_long_board_gives_a_picture_that_a_tabletop_can_load(hulkgen, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 20_000_000)
    hulkgen("board", "export", typed("x" + "o" * 198 + "x"), "-o", "out.png")
    with Image.open("out.png") as image:
        assert 8000 < image.width <= 8192


def test_a_tabletop_file_has_100_pixels_a_square_or_says_why_not(hulkgen, monkeypatch):
    export = ("board", "export", typed("xo+ox"), "-o", "out.dd2vtt")
    assert "pixels" not in hulkgen(*export).stderr
    assert json.loads(Path("out.dd2vtt").read_text())["resolution"]["pixels_per_grid"] == 100
    monkeypatch.setattr(pictures, "LONGEST_SIDE", 350)
    assert "set its grid size to 50" in hulkgen(*export).stderr
