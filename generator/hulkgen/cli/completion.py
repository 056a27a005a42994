"""`hulkgen completion`."""

import click
from click.shell_completion import get_completion_class

from hulkgen.cli import flags


@click.command("completion")
@click.argument("shell", type=flags.Word(["bash", "zsh", "fish"]))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands, flags and ids when you press Tab.

    \b
    Examples:
      hulkgen completion bash >> ~/.bashrc
      hulkgen completion zsh >> ~/.zshrc
      hulkgen completion fish > ~/.config/fish/completions/hulkgen.fish
    """
    completion = get_completion_class(shell)
    assert completion is not None
    click.echo(completion(ctx.find_root().command, {}, "hulkgen", "_HULKGEN_COMPLETE").source())
