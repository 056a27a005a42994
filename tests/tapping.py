"""A person at the page on which a mission is played. He acts only by taps and keys."""

WHERE = """(square) => {
    cancelAnimationFrame(camera.pan);
    const [[x, y], box] = [middleOf(square), $("viewport").getBoundingClientRect()];
    const at = (n, middle, start, length) => start + length / 2 + (n - middle) * camera.scale;
    const spot = () => [at(x, camera.x, box.left, box.width), at(y, camera.y, box.top, box.height)];
    if (!document.elementFromPoint(...spot())?.closest("#table")) {
        Object.assign(camera, { x, y, whole: false });
        aim();
    }
    lastTap = {};
    return spot();
}"""
"""Where a square is on the screen, once it is in sight. His taps are not double ones."""

SETTLED = """() => document.body.ariaBusy === "false" || document.querySelector("dialog[open]")"""

SITUATION = """async () => {
    if (table.look.outcome) return null;
    if ($("cover").open) return { cover: true };
    const steps = await advice();
    const deed = steps.at(-1);
    const to = steps.findLast((step) => step.to)?.to;
    return { steps, deed, to, ask: asked().ask, who: choosing.who, played: match.actions.length };
}"""


class Player:
    def __init__(self, page, screen="laptop"):
        self.page, self.screen, self.taps = page, screen, 0
        self.settle()

    def settle(self):
        self.page.wait_for_function(SETTLED, polling=10)

    def read(self, expression):
        return self.page.evaluate(expression)

    def text(self, selector):
        return " ".join(self.page.locator(selector).first.text_content().split())

    def tap_at(self, x, y):
        self.taps += 1
        (self.page.touchscreen.tap if self.screen == "phone" else self.page.mouse.click)(x, y)
        self.settle()

    def tap(self, selector, text=None):
        middle = """(node) => {
            node.scrollIntoView({ block: "nearest", inline: "nearest" });
            lastTap = {};
            const { x, y, width, height } = node.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }"""
        control = self.page.locator(selector, has_text=text).locator("visible=true").first
        self.tap_at(*control.evaluate(middle))

    def choose(self, text):
        self.tap(".choice", text)

    def tap_square(self, square, times=1):
        for _ in range(times):
            self.tap_at(*self.page.evaluate(WHERE, square))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def prefer(self, pace="0", tips=False):
        """Have the settings of someone who has played before."""
        taught = "[]" if tips else "Object.keys(LESSONS)"
        self.read(
            f"Object.assign(settings, {{ pace: '{pace}', taught: {taught} }}); saveSettings()"
        )
        return self

    def start(self, seed="1", timed=False, **seats):
        for side, seat in seats.items():
            self.page.locator(f"#seat-{side}").select_option(seat)
        if self.page.locator("#seed").is_hidden():
            self.tap("#setup summary", "seed")
        self.page.locator("#seed").fill(seed)
        if timed:
            self.page.locator("#timed").check()
        self.tap("#begin")
        self.page.locator("#setup").wait_for(state="hidden")
        self.settle()
        return self

    def set(self, **settings):
        self.tap("#open-menu")
        for name, value in settings.items():
            self.page.locator(f"#{name}").select_option(value)
        self.tap("#menu button", "Back to the game")

    def end_turn(self):
        self.tap("#end")
        if self.read("choosing.mayEnd"):
            self.tap("#end")

    def reload(self):
        self.page.reload()
        self.settle()

    @property
    def actions(self):
        return self.read("match.actions")

    def piece(self, who):
        return self.page.evaluate("(who) => pieceInView(who)", who)

    def make_a_move(self):
        """Do what a veteran would, on the map where that can be done. False once it is over."""
        if not (now := self.read(SITUATION)):
            return False
        if now.get("cover"):
            self.tap("#uncover")
            return True
        deed, square = now["deed"], None
        if deed["do"] in ("end", "pass"):
            self.end_turn()
            return True
        if now["ask"] == "act" and deed["do"] in ("assault", "move"):
            square = deed.get("at") or now["to"]
            if deed["who"] != now["who"]:
                self.tap(f"#chip-{deed['who']}")
        if square and self._is_first_offer(square, now["steps"]):
            # A finger draws a small map closer, then shows the way, and then takes it.
            for _ in range(3):
                if self.read("match.actions.length") == now["played"]:
                    self.tap_square(square)
        else:
            self.tap("#hint")
            self.choose("Do that")
        assert self.read("match.actions.length") > now["played"], now
        return True

    def _is_first_offer(self, square, steps):
        first = "(square) => offersOn(square)[0]?.steps"
        return self.page.evaluate(first, square) == steps

    def play_to_the_end(self):
        while self.make_a_move():
            pass
        self.page.locator("#ending").wait_for()

    def leave_it_to_the_computer(self):
        while not self.read("table.look.outcome"):
            if self.read("asked().ask") == "act":
                self.tap("#open-menu")
                self.tap("#finish")
            else:
                self.make_a_move()
        self.page.locator("#ending").wait_for()
