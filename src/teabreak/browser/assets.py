"""The site's own files, by the names in the page's manifest."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException

from teabreak.browser import code
from teabreak.browser.blobs import Blob
from teabreak.browser.bridge import js_object
from teabreak.core.fields import Json, parse_json

_addresses = js.teabreak.manifest.addresses.to_py()
_code: dict[str, asyncio.Future[None]] = {}


class LoadError(OSError):
    """A file of the site could not be fetched. ``is_wrong`` if something else came in its place."""

    def __init__(self, name: str, *, is_wrong: bool = False) -> None:
        super().__init__(f"could not load {name}")
        self.name = name
        self.is_wrong = is_wrong


def listed_games() -> Json:
    return parse_json(js.teabreak.manifest.games)


def has(name: str) -> bool:
    return name in _addresses


def names(prefix: str) -> list[str]:
    return [name for name in _addresses if name.startswith(prefix)]


def address(name: str) -> str:
    if not has(name):
        raise LoadError(name)
    return js.teabreak.locate(name)


async def fetch(name: str) -> Blob:
    """The file, checked against its hash. It joins the offline copy, and a stall is an error."""
    with _loading(name):
        return Blob(await js.teabreak.download(address(name), js_object(form="blob")))


async def download(source: str) -> Blob:
    """Fetch by address, for files that a list of their own names rather than the manifest."""
    with _loading(source):
        return Blob(await js.teabreak.download(source, js_object(form="blob")))


async def post(address: str, body: str, header: str) -> str:
    """Send text to the server that the page came from, with a header, and give its answer."""
    with _loading(address):
        options = js_object(method="POST", body=body, headers={header: "1"})
        response = await js.fetch(address, options)
        if not response.ok:
            raise LoadError(address)
        return (await response.arrayBuffer()).to_bytes().decode()


async def fetch_buffer(name: str) -> js.ArrayBuffer:
    with _loading(name):
        return await js.teabreak.download(address(name))


async def fetch_json(name: str) -> Json:
    return parse_json((await fetch_buffer(name)).to_bytes())


async def load_script(name: str) -> object:
    """Import a JavaScript module. Cast the result to a ``Protocol`` that describes it."""
    with _loading(name):
        await js.teabreak.download(address(name))
        return await js.teabreak.load(name)


def is_code_loaded(name: str) -> bool:
    return name in _code and _code[name].done() and not _code[name].exception()


async def load_code(name: str) -> None:
    """Make an archive of Python modules importable. Callers who ask together share one fetch."""

    async def load() -> None:
        contents = await fetch_buffer(name)
        if name != code.LIBRARY:
            await load_code(code.LIBRARY)
        code.mount(name, contents)

    loading = _code.get(name)
    if loading is None or (loading.done() and not is_code_loaded(name)):
        loading = _code[name] = asyncio.ensure_future(load())
    await asyncio.shield(loading)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except JsException as error:
        is_wrong = getattr(error, "reason", None) in ("page", "damaged")
        raise LoadError(name, is_wrong=is_wrong) from error
