import json
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teabreak.engine import backup
from teabreak.engine.backup import Attachment, BackupError, Index
from tests.mutations import read_either

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=10,
)


def write(documents, files):
    listed = [Attachment(key, "x/y", len(data), zlib.crc32(data)) for key, data in files.items()]
    return Index(documents, listed).to_head() + b"".join(files.values())


def read(file, size=None):
    size = len(file) if size is None else size
    start = backup.head_length(file[: backup.HEADER_BYTES], size)
    index, files = Index.from_head(file[:start], size), {}
    for attachment in index.attachments:
        files[attachment.key] = data = file[start : (start := start + attachment.length)]
        if zlib.crc32(data) != attachment.crc32:
            raise backup.altered()
    return index.documents, files


def with_index(text, version=1):
    """A file whose checksum is right, whatever its index says."""
    return backup.SIGNATURE + struct.pack(">III", version, len(text), zlib.crc32(text)) + text


SAMPLE = write({"setting/muted": '{"format":1,"data":true}'}, {"photos/a": b"one", "b": b"two"})


@given(st.dictionaries(st.text(), st.text()), st.dictionaries(st.text(), st.binary()))
def test_whatever_goes_into_a_backup_comes_out(documents, files):
    assert read(write(documents, files)) == (documents, files)


def test_a_backup_cut_anywhere_is_said_to_be_cut_short():
    for length in range(1, len(SAMPLE)):
        with pytest.raises(BackupError, match="cut short"):
            read(SAMPLE[:length])


def test_no_changed_bit_or_added_byte_goes_unnoticed():
    for bit in range(8 * len(SAMPLE)):
        changed = bytearray(SAMPLE)
        changed[bit // 8] ^= 1 << bit % 8
        with pytest.raises(BackupError):
            read(bytes(changed))
    with pytest.raises(BackupError, match="altered"):
        read(SAMPLE + b"\n")


@pytest.mark.parametrize("file", [b"", b"PK\3\4" + bytes(99), b"{}", b"\x89Teabreak deck\n{}\n"])
def test_another_kind_of_file_is_not_taken_for_a_backup(file):
    with pytest.raises(BackupError, match="not a Teabreak backup"):
        read(file)


def test_a_later_kind_of_backup_asks_for_an_update():
    with pytest.raises(BackupError, match="newer Teabreak"):
        read(with_index(b"who knows", version=2))


def test_a_backup_that_is_or_claims_to_be_too_large_is_refused_from_its_head():
    with pytest.raises(BackupError, match="at most 8 GB"):
        read(SAMPLE, size=8 * 10**9 + 1)
    with pytest.raises(BackupError, match="at most 8 GB"):
        read(with_index(b'{"documents":{},"files":[["a","",9000000000,0]]}'))
    with pytest.raises(BackupError, match="at most 250 MB"):
        read(backup.SIGNATURE + struct.pack(">III", 1, 250_000_001, 0), size=10**9)


def test_no_backup_is_made_that_could_not_be_imported():
    with pytest.raises(BackupError, match="at most 8 GB"):
        Index({}, [Attachment("songs/long", "", 8 * 10**9, 0)]).to_head()


@given(
    st.binary()
    | st.binary().map(lambda rest: backup.SIGNATURE + rest)
    | st.binary().map(with_index)
    | st.fixed_dictionaries(
        {
            "documents": ANY_JSON | st.just({}),
            "files": ANY_JSON | st.lists(st.lists(ANY_JSON, min_size=4, max_size=4), max_size=2),
        }
    ).map(lambda index: with_index(json.dumps(index).encode()))
)
def test_any_file_at_all_is_read_or_refused(file):
    documents, _files = read_either(read, file, SAMPLE, BackupError)
    assert all(isinstance(text, str) for text in documents.values())
