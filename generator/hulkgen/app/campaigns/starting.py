"""Starting a campaign in a new ledger, which never takes the place of a file."""

import os
from pathlib import Path

from hulkgen.advice import advice
from hulkgen.app.campaigns.opening import Opened
from hulkgen.app.done import job
from hulkgen.campaign.events import Choices
from hulkgen.campaign.expedition.founding import NO_WISHES, Wishes
from hulkgen.campaign.ledger.codec import Ledger
from hulkgen.campaign.ledger.read import latest_copy, previous_version
from hulkgen.campaign.ledger.storage import locked, save
from hulkgen.campaign.loading import load_campaign
from hulkgen.campaign.rules.founding import founding
from hulkgen.campaign.setup import AREA, AS_REMEMBERED, Setup, chosen, library_for
from hulkgen.dice import new_seed
from hulkgen.errors import Refusal, warn
from hulkgen.files.editions import edition_named
from hulkgen.files.saving import cannot_write
from hulkgen.values import FIRST_EDITION
from hulkgen.words import Words

OUTPUT_ENDINGS = (
    ".pdf",
    ".html",
    ".mission.yaml",
    ".svg",
    ".png",
    ".dd2vtt",
    ".previous",
    ".last-good",
)


@job
def new_campaign(
    path: Path,
    rules: str = "deathwing",
    *,
    points: int | None = None,
    force: Path | None = None,
    seed: str | None = None,
    solo: bool = False,
    edition: str | None = None,
    wishes: Wishes = NO_WISHES,
    setup: Setup = AS_REMEMBERED,
    paper: str | None = None,
    ink: str | None = None,
) -> Opened:
    """A campaign at its start, saved in a new ledger."""
    _check_name_is_free(path)
    edition = edition_named(edition).id
    first = Choices(paper=paper, ink=ink, edition=None if edition == FIRST_EDITION else edition)
    choices = chosen(path, first, setup)
    words = Words(library_for(path, choices), AREA)
    campaign = load_campaign(words.library, rules)
    seed = new_seed() if seed is None else seed
    ledger = Ledger((founding(campaign, seed, points, force, solo, choices, words, wishes),))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
    with locked(path):
        _check_name_is_free(path)
        had_namesake = latest_copy(path).is_file()
        save(path, ledger)
    if had_namesake:
        warn(
            f"an earlier campaign had this name. Its last state is now {previous_version(path)}, "
            "until the next change to this one: to keep it, copy it first."
        )
    return Opened(path, ledger)


def _check_name_is_free(path: Path) -> None:
    if os.path.lexists(path):
        way_out = advice("Choose another name; {job:campaign status} opens an existing ledger.")
        raise Refusal("the file exists, and is never replaced", way_out, file=path)
    if path.name.lower().endswith(OUTPUT_ENDINGS):
        cause = "files named like this get replaced by newer ones, so it cannot be a ledger"
        raise Refusal(cause, "Choose a name such as ours.yaml.", file=path)
