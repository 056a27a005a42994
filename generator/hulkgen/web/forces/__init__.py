"""Forces: sealed bids, building a force by tapping, and the forces that were saved."""

from flask import Blueprint

from hulkgen.web.forces import bidding, blips, building, saved

area = Blueprint("forces", __name__, url_prefix="/forces")
area.add_url_rule("/", "home", saved.page)
area.add_url_rule("/build", "build", building.page, methods=["GET", "POST"])
area.add_url_rule("/blips", "blips", blips.page, methods=["GET", "POST"])
area.add_url_rule("/bid", "bid", bidding.start, methods=["GET", "POST"])
area.add_url_rule("/bid/unseen", "unseen", bidding.unseen)
area.add_url_rule("/bid/<id>", "bids", bidding.page, methods=["GET", "POST"])
