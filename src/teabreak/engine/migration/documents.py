"""The steps that bring one document up to today's format, each time that it is read."""

from collections.abc import Callable, Mapping

from teabreak.core.fields import Json, JsonObject, as_list, as_object, as_text

OLD_SLOTS = ("round/", "challenge/")  # then the game; format 1 kept its rounds there


def _from_format_1(key: str, data: Json) -> Json:
    """A result told of hints and of its day in its category. ``rounds`` moves the rounds."""
    if not key.startswith("result/"):
        return data
    fields = as_object(data, "result")
    category = as_text(fields.get("category"), "category")
    plain = category.removesuffix("+hints")
    return {
        **fields,
        "category": plain,
        "is_helped": plain != category,
        "day": plain.removeprefix("daily/") if plain.startswith("daily/") else "",
        "round": key.rpartition("/")[2],
        **_described(key.split("/")[1], plain, as_object(fields.get("details"), "details")),
    }


_PAIRS_SIZES = {
    str(columns * rows): f"{columns} × {rows}"
    for columns, rows in ((2, 2), (3, 2), (4, 2), (4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (6, 6))
}


def _described(game: str, category: str, details: JsonObject) -> JsonObject:
    """The label and outcome that a result of format 1 would have been given."""
    first, *rest = category.split("/")
    match game:
        case "same":
            names = {"board": ["Shared board"], "custom": ["Custom", *rest[:1]]}
            label = names.get(first, [first.capitalize()])
            return {"label": label, "outcome": "won" if details.get("left") == 0 else "over"}
        case "chain":
            return {"label": first.capitalize().split("-"), "outcome": "won"}
        case "pairs":
            label = [_PAIRS_SIZES.get(first, first)]
            return {"label": label, "outcome": "won" if details.get("stars") else "over"}
        case "leaves":
            label = [category.rpartition("/")[2].capitalize()]
            return {"label": label, "outcome": "won" if details.get("won") else "lost"}
    return {}


def _from_format_2(key: str, data: Json) -> Json:
    """A result had its stars, if any, among its details. Only a label told of a practice."""
    if not key.startswith(("rounds/leaves/", "result/")):
        return data
    fields = as_object(data, "round")
    is_practice = as_list(fields.get("label", []), "label")[-1:] == ["Practice"]
    if key.startswith("rounds/"):
        return {**fields, "is_counted": not is_practice}
    if is_practice and key.startswith("result/leaves/"):
        return {**fields, "outcome": None}
    stars = as_object(fields.get("details", {}), "details").get("stars")
    return {**fields, "stars": stars, "picture": ""}


# To change what any document holds, raise documents.FORMAT and add the step from the one
# before: a function from a document's key and old data to its new data.
MIGRATIONS: Mapping[int, Callable[[str, Json], Json]] = {1: _from_format_1, 2: _from_format_2}
