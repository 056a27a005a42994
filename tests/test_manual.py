"""The manual's commands work as written."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
NAMED = re.compile(r"# ([\w./-]+\.yaml)\n")
COMMAND = re.compile(r"(?:(?P<input>.*) \| )?hulkgen (?P<words>.*?)(?: > (?P<output>\S+).*)?")


def steps(page):
    """A page's `sh` and `python` blocks, and its `yaml` blocks that start with a file's name."""
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if language in ("sh", "python") or (language == "yaml" and NAMED.match(text)):
            yield language, text


def bash(line):
    return subprocess.check_output(["bash", "-ec", line], text=True)


def run_line(hulkgen, line):
    """bash reads the line, but hulkgen runs in this process, where it can play few games."""
    if not (command := COMMAND.fullmatch(line)):
        assert "hulkgen" not in line
        bash(line)
        return
    words = bash(f"printf '%s\\n' {command['words']}").splitlines()
    result = hulkgen(*words, input=bash(command["input"] or ""))
    if command["output"]:
        Path(command["output"]).write_text(result.stdout, "utf-8")


@pytest.mark.skipif(not shutil.which("bash"), reason="the manual's commands need bash")
@pytest.mark.parametrize("page", [p for p in PAGES if list(steps(p))], ids=lambda page: page.name)
@pytest.mark.usefixtures("few_games")
def test_a_pages_commands_run_in_order(hulkgen, page):
    for language, text in steps(page):
        if language == "yaml":
            path = Path(NAMED.match(text)[1])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        elif language == "python":
            exec(text, {})
        else:
            for line in text.splitlines():
                run_line(hulkgen, line)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [file for file, _ in targets if not file.exists()] == []
    assert [
        (file, anchor) for file, anchor in targets if anchor and anchor not in anchors(file)
    ] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
