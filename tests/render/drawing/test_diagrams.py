from hulkgen.render.drawing.diagrams import arcs_diagram, steps_diagram
from hulkgen.render.drawing.palette import BLOOD, BRASS, Pen
from hulkgen.render.drawing.shapes import Text

PEN = Pen("colour")


def squares_in(drawing, colour):
    (path,) = [shape for shape in drawing.shapes if getattr(shape, "fill", None) == colour]
    return {(at[0] + 0.5, at[1] + 0.5) for verb, at in path.steps if verb == "M"}


def test_a_model_fires_into_its_front_90_degrees_and_sees_its_front_180():
    drawing = arcs_diagram(PEN)
    in_fire = squares_in(drawing, PEN.tint(BLOOD, 0.72))
    only_seen = squares_in(drawing, PEN.tint(BRASS, 0.8))
    assert {(0, -1), (1, -1), (-3, -3)} <= in_fire
    assert {(1, 0), (-3, 0), (2, -1)} <= only_seen
    assert (len(in_fire), len(only_seen)) == (3 + 5 + 7, 6 + 4 + 2)


def test_three_steps_go_forward_three_go_back_and_none_goes_sideways():
    shapes = steps_diagram("1", "2", PEN).shapes
    costs = [(shape.y, shape.text) for shape in shapes if isinstance(shape, Text)]
    assert sorted(costs) == [(-1, "1")] * 3 + [(1, "2")] * 3
