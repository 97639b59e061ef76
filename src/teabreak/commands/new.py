"""``teabreak new``: write a small game to start from."""

import re
from pathlib import Path
from string import Template

import click

from teabreak.shell.catalogue import GAMES, RESERVED_IDS

_NAMES_IN_USE = ("Cell", "Dice", "False", "Game", "Grid", "None", "True")


@click.command()
@click.argument("name")
@click.option("--like", metavar="EXAMPLE", help="Start from a copy of an example, such as sudoku.")
def new(name: str, like: str | None) -> None:
    """Start a game of your own, in NAME.py."""
    from teabreak.kit.loading import ID_RULE, is_valid_id

    name = name.removesuffix(".py")
    if not is_valid_id(name):
        raise click.ClickException(f"{name!r} cannot be a game's id. It must be {ID_RULE}.")
    if name in (*RESERVED_IDS, *(game.id for game in GAMES)):
        raise click.ClickException(f"The id {name!r} is taken by a part of Teabreak.")
    words = [word.capitalize() for word in re.split("[-_]+", name) if word]
    source = _small_game(name, words) if like is None else _copy_of(like, name, " ".join(words))
    path = Path(f"{name}.py")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(source)
    except FileExistsError:
        raise click.ClickException(f"{path} is there already, so it was left alone.") from None
    click.echo(f"Wrote {path}. Play it, and see each edit as you save it, with:\n")
    click.echo(f"    teabreak --game {path}")


def _small_game(name: str, words: list[str]) -> str:
    # A prefix keeps it from starting with a digit, or being a name such as Grid or None.
    is_free = name[0].isalpha() and "".join(words) not in _NAMES_IN_USE
    template = Template(Path(__file__).with_name("new_game.py.txt").read_text(encoding="utf-8"))
    return template.substitute(
        id=name, title=" ".join(words), class_name=("" if is_free else "My") + "".join(words)
    )


def _copy_of(example: str, name: str, title: str) -> str:
    package = Path(__file__).parents[1]
    in_wheel = package / "_examples"
    folder = in_wheel if in_wheel.is_dir() else package.parents[1] / "examples"
    files = {file.stem.replace("_", "-"): file for file in sorted(folder.glob("*.py"))}
    file = files.get(re.sub("[_ ]", "-", example.lower().removesuffix(".py")))
    if file is None:
        raise click.ClickException(f"{example!r} is no example. They are {', '.join(files)}.")
    source = file.read_text(encoding="utf-8")
    for attribute, value in (("id", name), ("title", title)):
        source = re.sub(rf'(?m)^(    {attribute} = )".*"$', rf'\1"{value}"', source, count=1)
    return source
