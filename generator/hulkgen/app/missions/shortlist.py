"""A contact sheet of missions to choose among."""

from collections.abc import Sequence
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.app.done import job
from hulkgen.app.missions.delivery import Output, is_folder
from hulkgen.app.missions.orders import Order, checked_options
from hulkgen.app.printing import check_pdf_name
from hulkgen.errors import Refusal
from hulkgen.files.saving import seed_in_name
from hulkgen.library import Library
from hulkgen.missions.making.command import batch_command
from hulkgen.missions.model import Mission, Options
from hulkgen.render.options import Printing

LONGEST = 600


def shortlist_file(output: Output, seed: str | None, count: int) -> Path:
    """Where a shortlist goes, or a refusal before any mission is made."""
    if not 1 <= count <= LONGEST:
        raise Refusal(f"a shortlist holds 1 to {LONGEST} missions", advice("Change {count}."))
    if is_folder(output):
        return Path(output, f"shortlist-{seed_in_name(seed)}.pdf" if seed else "shortlist.pdf")
    check_pdf_name(Path(output), "a shortlist")
    return Path(output)


def shortlist_command(order: Order, missions: Sequence[Mission], printing: Printing) -> str:
    """The command that makes the same sheet again."""
    if order.saved:
        only = missions[0]
        rerolls = [(part, own) for part, own in only.seeds.items() if own != only.seed]
        scenario, seed, options = only.scenario, only.seed, only.options
        return batch_command(
            scenario, seed, rerolls, options, f"{printing.flags} --pages shortlist"
        )
    options = Options(**checked_options(order.asked))
    flags = f" --count {len(missions)}{printing.flags} --pages shortlist"
    return batch_command(order.scenario, order.seed or "", order.rerolls, options, flags)


@job
def shortlist_pdf(
    missions: Sequence[Mission], printing: Printing, library: Library, command: str
) -> bytes:
    """A PDF with `command` at its foot. Nothing is written."""
    from hulkgen.render.pages import shortlist

    return shortlist.shortlist_pdf(missions, printing, library, command)
