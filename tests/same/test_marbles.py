import re
from base64 import b64decode
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from teabreak.games.same.marbles import MARBLES
from teabreak.site.assemble import assemble

# Linear RGB to linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def seen_as_lab(colour, vision):
    coded = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(coded > 0.04045, ((coded + 0.055) / 1.055) ** 2.4, coded / 12.92)
    x, y, z = np.cbrt(TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
def test_the_colours_stay_apart(vision):
    seen = [seen_as_lab(marble.colour, vision) for marble in MARBLES.values()]
    closest = min(np.linalg.norm(one - other) for one, other in combinations(seen, 2))
    assert closest > (4 if vision == "greyscale" else 15)


@pytest.mark.build
def test_the_style_sheet_has_a_round_picture_of_each_marble_in_its_colour():
    assert len({marble.symbol for marble in MARBLES.values()}) == 9
    site = assemble()
    styles = site.files[site.addresses["styles/same.css"]].decode()
    for colour, marble in MARBLES.items():
        picture = re.search(rf"colour-{colour} {{.*base64,(.*)\"", styles)[1]
        pixels = np.array(Image.open(BytesIO(b64decode(picture))), dtype=int)
        assert pixels[0, 0, 3] == 0
        assert abs(pixels[130, 45] - [*bytes.fromhex(marble.colour[1:]), 255]).max() < 50
