"""Start the installed app, and fetch its first screen with everything that the page needs."""

import re
import subprocess
import sys
from html import unescape
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

command = [sys.argv[1], "app", "--folder", "app", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
    try:
        address = app.stdout.readline().strip()
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

        def fetch(path):
            return browser.open(urljoin(address, unescape(path)), timeout=120).read()

        page = fetch(address).decode()
        assert "Map of" in page
        for path in {*re.findall(r'(?:href|src)="(/static/[^"]+|/\w+/)"', page)}:
            fetch(path)
        for font in re.findall(r"/fonts/\w+\.ttf", fetch("/static/base.css").decode()):
            fetch(font)
        assert fetch(re.search(r'/missions/pdf[^"]+', page)[0]).startswith(b"%PDF")
    finally:
        app.kill()
print("The app showed a mission, and gave its PDF.")
