"""Damaged copies of a valid file, for property tests of the readers."""

from hypothesis import strategies as st

_EXTREMES = st.sampled_from([b"\0" * 4, b"\xff" * 4, b"\x7f\xff\xff\xff", b"\0\0\0\1", b"[" * 200])


@st.composite
def mutations(draw, file, within=None):
    """A few stretches overwritten, added or taken out, and sometimes the end cut off."""
    data = bytearray(file)
    places = st.integers(0, min(len(file), within or len(file)) - 1)
    for place in draw(st.lists(places, min_size=1, max_size=4)):
        new = draw(st.binary(max_size=4) | _EXTREMES)
        data[place : place + draw(st.just(len(new)) | st.integers(0, 8))] = new
    return bytes(data[: draw(st.none() | st.none() | places)])


def read_either(read, damaged, sound, refusal):
    """What is read from the damaged input or, if that is refused, from the sound one.

    So a test's assertions always run, and a reader that refuses everything fails it.
    """
    try:
        return read(damaged)
    except refusal:
        return read(sound)
