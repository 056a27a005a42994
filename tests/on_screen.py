"""The mission that a page of the app shows, and that page's controls, with no browser."""

import html
import re
import time

from hulkgen.app.missions.recent import recall


def id_of(page):
    return page.value("mission")


def mission_of(page):
    return recall(id_of(page)).mission


def link(page, id):
    """The address of the link with this id."""
    return html.unescape(re.search(rf'<a id="{id}"[^>]*href="([^"]+)"', page.html)[1])


def fields_of(page):
    """What a browser would send from the page's form that redraws."""
    form = re.search(r"<form[^>]*data-live.*?</form>", page.html, re.DOTALL)[0]
    sent = {}
    for tag in re.findall(r"<input[^>]*>", form):
        if 'type="checkbox"' not in tag or " checked" in tag:
            name, value = (re.search(f' {key}="([^"]*)"', tag)[1] for key in ("name", "value"))
            sent[name] = html.unescape(value)
    for name, options in re.findall(r'<select[^>]* name="([^"]+)"(.*?)</select>', form, re.DOTALL):
        chosen = re.search(r'value="([^"]*)" selected', options)
        sent[name] = html.unescape(chosen[1]) if chosen else ""
    return sent


def change(client, page, **fields):
    """Send the mission's form, with some of its fields altered."""
    return waited(client, client.get("/missions/change", **fields_of(page) | fields))


def roll(client, page, part):
    return waited(client, client.get(link(page, f"roll-{part}")))


def save(client, page):
    return client.post("/missions/save", mission=id_of(page))


def waited(client, page):
    """The page that a long job leads to."""
    while "<progress" in page.html:
        time.sleep(0.2)
        page = client.get(page.path)
    return page


def squads_of(page):
    squads = mission_of(page).sides[0].squads
    return [(squad.type, squad.options, [m.name for m in squad.models]) for squad in squads]


def cards_of(page):
    """The board, apart from the corridors that grow to hold a force."""
    return mission_of(page).board.tiles
