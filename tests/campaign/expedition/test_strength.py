"""Games set the enemy for a plain party, and what the campaign has brought about then moves it."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from hulkgen.app.campaigns.starting import new_campaign
from hulkgen.campaign.events import Orders
from hulkgen.campaign.expedition.missions import Tuned
from hulkgen.campaign.expedition.parts import Fortune
from hulkgen.campaign.rules.next_mission import preview

EVEN = 20


@pytest.mark.parametrize(("depth", "contest"), [(3, (0.38, 0.64)), (6, (0.3, 0.72))])
def test_a_fortunes_blips_move_the_tuned_enemy_within_the_contest(depth, contest):
    opened = new_campaign(Path("ours.yaml"), "expedition", seed="1").value
    behind = opened.state.start.expedition.at_depth(depth - 1)[0]
    ladders = []

    def tuner(ladder):
        ladders.append(ladder)
        return Tuned(EVEN if ladder.start is None else ladder.start, 0)

    def enemy_with(blips):
        state = replace(opened.state, played=(behind.id,), fortunes=(Fortune("X", blips=blips),))
        return preview(state, Orders(), opened.words, tuner).sides[1].blips

    assert enemy_with(1) != enemy_with(-2)
    plain, worse, _, better = ladders
    assert plain.lowest == plain.highest
    assert worse.start - better.start == 3
    assert (worse.lowest, worse.highest) == contest
