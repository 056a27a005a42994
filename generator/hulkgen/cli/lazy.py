"""A group that imports a command only to run it, so that help and start-up stay quick."""

from importlib import import_module
from typing import Any

import click

CHOSEN = "hulkgen.chosen"
"""The key, in a context's `meta`, of the names of the group and command that are running."""


class LazyGroup(click.Group):
    """`modules` maps each name to the module whose `command` it is, and one line of help."""

    def __init__(self, *args: Any, modules: dict[str, tuple[str, str]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules:
            return None
        command: click.Command = import_module(f"hulkgen.cli.{self.modules[cmd_name][0]}").command
        command.short_help = self.modules[cmd_name][1]
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in self.modules and not name.startswith("-") and not ctx.resilient_parsing:
            from hulkgen.errors import quoted, suggest

            ctx.fail(f"there is no command {quoted(name)}. {suggest(name, self.modules)}")
        _, command, rest = super().resolve_command(ctx, args)
        ctx.meta.setdefault(CHOSEN, []).append(name)
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in self.modules.items()])
