"""Elements. Text only ever goes in as text: nothing here parses HTML."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import js

from teabreak.browser.bridge import js_object, js_value, optional

Child: TypeAlias = "Element | str | None"
Attribute: TypeAlias = str | float | bool | None

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_SVG_TAGS = frozenset({"circle", "g", "line", "path", "rect", "svg", "use"})

_document = js.document


class Box(NamedTuple):
    """A place in the window, in CSS pixels."""

    left: float
    top: float
    width: float
    height: float


class Element:
    """An element of the page. Keyword names become attributes with ``_`` written as ``-``."""

    __slots__ = ("node",)

    def __init__(self, node: js.HTMLElement) -> None:
        self.node = node

    def set(self, **attributes: Attribute) -> None:
        """Set attributes. ``None`` removes one, as does ``False`` unless it is an ARIA state."""
        for keyword, value in attributes.items():
            name = keyword.rstrip("_").replace("_", "-")
            if isinstance(value, bool) and name.startswith("aria-"):
                self.node.setAttribute(name, "true" if value else "false")
            elif value is None or value is False:
                self.node.removeAttribute(name)
            else:
                self.node.setAttribute(name, "" if value is True else str(value))

    def get(self, attribute: str) -> str | None:
        return optional(self.node.getAttribute(attribute))

    def style(self, properties: Mapping[str, str | float]) -> None:
        """Set CSS properties or variables. An empty text removes one."""
        style = self.node.style
        for name, value in properties.items():
            style.setProperty(name, str(value))

    def css_value(self, name: str) -> str:
        """What a CSS property or variable comes to here."""
        return js.getComputedStyle(self.node).getPropertyValue(name)

    def toggle_class(self, name: str, on: bool) -> None:
        self.node.classList.toggle(name, on)

    def show(self, visible: bool = True) -> None:
        self.set(hidden=not visible)

    @property
    def text(self) -> str:
        return self.node.textContent

    @text.setter
    def text(self, text: str) -> None:
        self.node.textContent = text

    @property
    def value(self) -> str:
        return self.node.value

    @value.setter
    def value(self, value: str) -> None:
        self.node.value = value

    @property
    def checked(self) -> bool:
        return self.node.checked

    @checked.setter
    def checked(self, checked: bool) -> None:
        self.node.checked = checked

    def append(self, *children: Child) -> None:
        self.node.append(*_nodes(children))

    def prepend(self, *children: Child) -> None:
        self.node.prepend(*_nodes(children))

    def fill(self, *children: Child) -> None:
        """Replace all the children."""
        self.node.replaceChildren(*_nodes(children))

    def remove(self) -> None:
        self.node.remove()

    def replace_with(self, other: "Element") -> None:
        self.node.replaceWith(other.node)

    def find(self, selector: str) -> "Element | None":
        node = self.node.querySelector(selector)
        return Element(found) if (found := optional(node)) else None

    def find_all(self, selector: str) -> list["Element"]:
        return [Element(node) for node in self.node.querySelectorAll(selector)]

    def closest(self, selector: str) -> "Element | None":
        node = self.node.closest(selector)
        return Element(found) if (found := optional(node)) else None

    @property
    def index(self) -> int:
        """Its place among its parent's children, from 0."""
        return js.Array.from_(self.node.parentElement.children).indexOf(self.node)

    def box(self) -> Box:
        rect = self.node.getBoundingClientRect()
        return Box(rect.left, rect.top, rect.width, rect.height)

    @property
    def has_focus(self) -> bool:
        """Whether the focus is here or on something inside."""
        return self.node.contains(_document.activeElement)

    def focus(self) -> None:
        self.node.focus(js_object(preventScroll=True))

    def scroll_into_view(self) -> None:
        self.node.scrollIntoView(js_object(block="center"))

    def click(self) -> None:
        self.node.click()

    def select_text(self) -> None:
        self.node.select()

    def open_modal(self) -> None:
        self.node.showModal()

    def close_modal(self) -> None:
        self.node.close()

    def animate(
        self,
        keyframes: Sequence[Mapping[str, str | float]],
        seconds: float,
        *,
        delay: float = 0,
        easing: str = "ease",
        fill: str = "backwards",
    ) -> None:
        """Start a Web Animation, which runs without Python and needs no frame callbacks."""
        timing = js_object(duration=seconds * 1000, delay=delay * 1000, easing=easing, fill=fill)
        self.node.animate(js_value([dict(frame) for frame in keyframes]), timing)

    def cancel_animations(self, *, inside_too: bool = False) -> None:
        for animation in self.node.getAnimations(js_object(subtree=inside_too)):
            animation.cancel()


def el(selector: str, *children: Child, **attributes: Attribute) -> Element:
    """Make an element from a tag and its classes: ``el("p.note", "Hello", role="status")``."""
    tag, *classes = selector.split(".")
    if tag in _SVG_TAGS:
        element = Element(_document.createElementNS(_SVG_NAMESPACE, tag))
    else:
        element = Element(_document.createElement(tag))
    if classes:
        element.node.setAttribute("class", " ".join(classes))
    element.set(**attributes)
    if children:
        element.append(*children)
    return element


ROOT = Element(_document.documentElement)


def element_at(x: float, y: float) -> Element | None:
    """What is in front at this place in the window."""
    return Element(node) if (node := optional(_document.elementFromPoint(x, y))) else None


def require(selector: str) -> Element:
    """An element that index.html is known to have."""
    element = ROOT.find(selector)
    if element is None:
        raise LookupError(f"the page has no {selector}")
    return element


def _nodes(children: Sequence[Child]) -> list[js.HTMLElement | str]:
    return [child if isinstance(child, str) else child.node for child in children if child]
