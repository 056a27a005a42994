"""A table of blips as a player types it."""

from hulkgen.errors import quoted, suggest
from hulkgen.files.loader import Document
from hulkgen.forces.armies.army_list import Book
from hulkgen.forces.armies.definition import BlipList
from hulkgen.forces.blips import EXPANDED, Groups, Reveals, cup_of, letters_in
from hulkgen.forces.force_file.read import TypedForce
from hulkgen.values import Problem, id_meant


def check_reveals(
    book: Book, army: BlipList, typed: TypedForce, document: Document
) -> tuple[Reveals, list[Problem]]:
    """A typed table of blips, without the entries that are wrong, and their problems."""
    problems = [
        Problem(
            "not-bought", f"blips are not bought with points. Remove `{key}`.", document.line(key)
        )
        for key in ("squads", "points", "time")
        if getattr(typed, key)
    ]

    def known(groups: Groups, *path: str | int) -> Groups:
        models = list(book.army.models)
        groups = tuple(g._replace(model=id_meant(g.model, models)) for g in groups)
        for model in (group.model for group in groups if group.model not in book.army.models):
            way_out = suggest(model, book.army.models)
            message = f"{book.army.name} have no model {quoted(model)}. {way_out}"
            problems.append(Problem("unknown-model", message, document.line(*path)))
        return tuple(group for group in groups if group.model in book.army.models)

    letters, lettered = {}, letters_in(army, cup_of(book, army, EXPANDED))
    for letter, groups in typed.letters.items():
        if letter.upper() in lettered and letter.upper() not in letters:
            letters[letter.upper()] = known(groups, "letters", letter)
        else:
            way_out = f"Use each of {', '.join(lettered)} once." if lettered else "Use `dice`."
            message = f"there is no blip {quoted(letter)} to describe. {way_out}"
            problems.append(Problem("unknown-blip", message, document.line("letters", letter)))
    dice = {}
    for kind in dict.fromkeys((*army.dice, *typed.dice)):
        faces, line = typed.dice.get(kind, ()), document.line("dice", kind)
        if kind not in army.dice:
            message = f"there is no blip {quoted(kind)}. {suggest(kind, army.dice)}"
            problems.append(Problem("unknown-blip", message, line))
        elif len(faces) != 6:
            message = f"the {kind} table has {len(faces)} rows. Give it six, one for each face."
            problems.append(Problem("not-six-faces", message, line))
        else:
            dice[kind] = tuple(known(face, "dice", kind, n) for n, face in enumerate(faces))
    problems.sort(key=lambda problem: problem.line or 0)
    return Reveals(dict(sorted(letters.items())), dice), problems
