"""What a module's source says, without running it: its imports, texts and encodings."""

import ast
import codecs
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

_TAKE_A_PATH = ("open", "Path", "with_name", "joinpath", "join")
_TAKE_AN_ENCODING = ("encode", "decode", "read_text")


class Import(NamedTuple):
    module: str
    line: int
    names: tuple[str, ...] = ()  # in ``from module import names``
    level: int = 0  # the dots before a relative one
    may_fail: bool = False


@dataclass
class Source:
    """Less what is only for type checkers and scripts."""

    imports: list[Import] = field(default_factory=list)
    texts: set[str] = field(default_factory=set)
    paths: set[str] = field(default_factory=set)  # the texts that are plainly used as paths
    templates: dict[str, int] = field(default_factory=dict)  # f-strings as patterns, with lines
    encodings: dict[str, int] = field(default_factory=dict)


@lru_cache(maxsize=500)
def read_source(code: bytes) -> Source:
    """A module with a syntax error counts as empty here. Importing it reports the error."""
    source, numpy_names = Source(), set()
    with suppress(SyntaxError, ValueError):
        for node, may_fail in _nodes_that_run(ast.parse(code), may_fail=False):
            match node:
                case ast.Import(names):
                    source.imports += [Import(n.name, node.lineno, (), 0, may_fail) for n in names]
                    numpy_names |= {n.asname or n.name for n in names if n.name == "numpy"}
                case ast.ImportFrom(module, names, level):
                    taken = tuple(each.name for each in names)
                    source.imports.append(Import(module or "", node.lineno, taken, level, may_fail))
                case ast.Attribute(ast.Name(owner), "random" | "polynomial") if (
                    owner in numpy_names
                ):
                    # NumPy imports these as they are used.
                    source.imports.append(
                        Import(f"numpy.{node.attr}", node.lineno, (), 0, may_fail)
                    )
                case ast.Constant(str(text)):
                    source.texts.add(text)
                case ast.JoinedStr(parts):
                    fixed = (str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
                    source.templates["".join(fixed)] = node.lineno
                case ast.BinOp(op=ast.Div(), right=ast.Constant(str(text))):
                    source.paths.add(text)
                case ast.keyword("encoding", ast.Constant(str(text))):
                    source.encodings[text] = node.lineno
                case ast.Call(ast.Name(called) | ast.Attribute(attr=called), given):
                    texts = [each.value for each in given if isinstance(each, ast.Constant)]
                    for text in (each for each in texts if isinstance(each, str)):
                        if called in _TAKE_A_PATH:
                            source.paths.add(text)
                        elif called in _TAKE_AN_ENCODING:
                            source.encodings[text] = node.lineno
                        elif called in ("import_module", "__import__") and text[:1] != ".":
                            source.imports.append(Import(text, node.lineno, (), 0, may_fail))
    return source


def module_of_encoding(codec: codecs.CodecInfo) -> str:
    return codec.incrementaldecoder.__module__


def _nodes_that_run(node: ast.AST, *, may_fail: bool) -> Iterator[tuple[ast.AST, bool]]:
    yield node, may_fail
    skipped, guarded = list[ast.stmt](), list[ast.stmt]()
    match node:
        case ast.If(test, body) if _mentions(test, "TYPE_CHECKING", "__name__ == '__main__'"):
            skipped = body
        case ast.Try(body, handlers) if any(
            each.type and _mentions(each.type, "ImportError", "ModuleNotFoundError")
            for each in handlers
        ):
            guarded = body
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _nodes_that_run(child, may_fail=may_fail or child in guarded)


def _mentions(node: ast.AST, *texts: str) -> bool:
    return any(text in ast.unparse(node) for text in texts)
