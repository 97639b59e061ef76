"""The part of a photo that shows on its card."""

from dataclasses import dataclass, replace

from teabreak.core.fields import Json, as_list, as_number

MOST_ZOOM = 4.0


@dataclass(frozen=True)
class Crop:
    """At zoom 1 the photo just covers the card.

    ``x`` and ``y`` slide the card over the photo from one edge (0) to the other (1), so any
    crop is valid for any shape of photo and card.
    """

    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0

    @classmethod
    def first_guess(cls, width: int, height: int) -> "Crop":
        """Faces are in the upper part of an upright photo."""
        return cls(y=0.3) if height > width else cls()

    @property
    def style(self) -> dict[str, str]:
        """CSS for an image that fills a card which hides its overflow."""
        place = f"{self.x:.2%} {self.y:.2%}"
        return {
            "object-fit": "cover",
            "object-position": place,
            "transform-origin": place,
            "scale": f"{self.zoom:.3f}",
        }

    def box(self, width: int, height: int) -> tuple[int, int, int, int]:
        """The left, top, width and height of the pixels that a square card shows."""
        side = max(1, round(min(width, height) / self.zoom))
        return round(self.x * (width - side)), round(self.y * (height - side)), side, side

    def dragged(self, right: float, down: float, aspect: float) -> "Crop":
        """Drag a photo of this width over height, by fractions of a square card's side."""
        across, upright = self.overhang(aspect)
        return replace(self, x=_slid(self.x, -right, across), y=_slid(self.y, -down, upright))

    def zoomed(self, zoom: float, aspect: float) -> "Crop":
        """Zoom about the middle of the card, as far as the photo's edges allow."""
        result = Crop(zoom=min(max(zoom, 1.0), MOST_ZOOM))
        growth = result.zoom / self.zoom
        x, y = (
            _slid(0.0, (place * before + 0.5) * growth - 0.5, after) if after else 0.5
            for place, before, after in zip(
                (self.x, self.y), self.overhang(aspect), result.overhang(aspect), strict=True
            )
        )
        return replace(result, x=x, y=y)

    def overhang(self, aspect: float) -> tuple[float, float]:
        """How much wider and taller than the card the photo is, in card sides."""
        return self.zoom * max(aspect, 1.0) - 1, self.zoom * max(1 / aspect, 1.0) - 1

    def pack(self) -> Json:
        return [round(self.x, 4), round(self.y, 4), round(self.zoom, 3)]

    @classmethod
    def unpack(cls, value: Json, name: str) -> "Crop":
        x, y, zoom = as_list(value, name, 3, 3)
        return cls(
            as_number(x, name, 0, 1),
            as_number(y, name, 0, 1),
            as_number(zoom, name, 1, MOST_ZOOM),
        )


def _slid(place: float, distance: float, overhang: float) -> float:
    return min(max(place + distance / overhang, 0.0), 1.0) if overhang else place
