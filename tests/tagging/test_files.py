import pytest

from ddasr.errors import DdasrError
from ddasr.tagging import files, passages

PAGE = '<meta charset="{}"><h1>Größe für €</h1>'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "iso-8859-15"])
def test_a_page_is_read_in_its_encoding(tmp_path, encoding):
    (tmp_path / "page").write_text(PAGE.format(encoding), encoding)
    assert files.read(str(tmp_path / "page")) == (PAGE.format(encoding), "html")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "Cannot read .*: No such file"),
        (b"\xef\xbb\xbf\r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not text"),
        (b"x" * (passages.MAX_SIZE + 1), "over 1,000,000 bytes"),
    ],
    ids=["missing", "empty", "binary", "huge"],
)
def test_what_cannot_be_tagged_is_refused_with_its_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "post.txt").write_bytes(data)
    with pytest.raises(DdasrError, match=cause):
        files.read(str(tmp_path / "post.txt"))
