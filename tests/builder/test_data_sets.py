"""Reading, cleaning and splitting pairs."""

import gzip
import json
from contextlib import suppress

import h5py
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ddasr.errors import DdasrError
from ddasr_builder.cleaning import Cleaner, whole_names
from ddasr_builder.pairs import Pair, read_data_set
from ddasr_builder.splitting import query_key, split

ROWS = {
    "desc": ["get a <unk> value", "build text"],
    "apiseq": ["Map < K , V > . get Foo . <unk>", "StringBuilder . <init> StringBuilder . append"],
}
with_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)


@pytest.fixture
def data_set(tmp_path):
    for side, rows in ROWS.items():
        ids = {token: n for n, token in enumerate(dict.fromkeys(" ".join(rows).split()))}
        (tmp_path / f"vocab.{side}.json").write_text(json.dumps(ids))
        lengths = [len(row.split()) for row in rows]
        with h5py.File(tmp_path / f"test.{side}.h5", "w") as file:
            file["phrases"] = [ids[token] for row in rows for token in row.split()]
            places = list(zip(lengths, [0, lengths[0]], strict=True))
            file["indices"] = np.array(places, [("length", "u4"), ("pos", "u4")])
    return tmp_path / "test.apiseq.h5"


@pytest.fixture(scope="module")
def cleaner(java):
    return Cleaner(java.catalog)


def test_hdf5_rows_become_whole_apis(data_set, cleaner):
    assert [(pair.query, cleaner.clean(pair.apis)) for pair in read_data_set(data_set)] == [
        ("get a value", ["java.util.Map.get"]),
        ("build text", ["java.lang.StringBuilder.<init>", "java.lang.StringBuilder.append"]),
    ]


@pytest.mark.parametrize(
    ("table", "row", "value", "cause"),
    [
        ("phrases", -1, 99, "row 2: .* has no id 99"),
        ("indices", 1, (50, 3), "row 2: it lies outside"),
    ],
)
def test_a_bad_hdf5_row_is_reported_with_its_number(data_set, table, row, value, cause):
    with h5py.File(data_set, "r+") as file:
        file[table][row] = value
    with pytest.raises(DdasrError, match=cause):
        list(read_data_set(data_set))


def test_a_missing_part_of_a_data_set_is_named(data_set):
    data_set.with_name("vocab.desc.json").unlink()
    with pytest.raises(DdasrError, match=r"no .*vocab\.desc\.json"):
        list(read_data_set(data_set))


def test_a_bad_pair_is_reported_with_its_line(tmp_path):
    path = tmp_path / "pairs.jsonl"
    path.write_bytes(b'\xef\xbb\xbf{"query": "a", "apis": []}\r\n\r\n{"query": "b"}\r\n')
    with pytest.raises(DdasrError, match=r"line 3: .*`apis`"):
        list(read_data_set(path))


def test_a_data_sets_other_keys_are_its_own(tmp_path):
    path = tmp_path / "pairs.jsonl"
    path.write_text('{"query": "a", "apis": ["len"], "kind": "question", "file": 3}')
    assert list(read_data_set(path)) == [Pair("a", ["len"])]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["File_1_0.<init>"], ["java.io.File.<init>"]),
        (["Files.readAlLines"], ["java.nio.file.Files.readAllLines"]),
        (["ConcurrentLinkedDeque.succ"], []),
        (["Thread.petName"], []),
        (['StringBuilder.append("a.b")'], ["java.lang.StringBuilder.append"]),
        (["List.add(x", "List.clear"], ["java.util.List.add", "java.util.List.clear"]),
        (["ArrayList<.add", "ArrayList<String>.add"], ["java.util.ArrayList.add"]),
        (["Map$Entry.getKey"], ["java.util.Map.Entry.getKey"]),
        (["java.util.ArrayList.stream"], ["java.util.Collection.stream"]),
        (["Date.new"], ["java.util.Date.<init>"]),
    ],
)
def test_the_cleaning_of_table_2(cleaner, written, meant):
    assert cleaner.clean(written) == meant


def test_python_fragments_are_joined(python):
    fragments = ["os", ".", "path", ".", "join", "len", "DataFrame", ".", "groupby"]
    meant = ["os.path.join", "len", "pandas.DataFrame.groupby"]
    assert Cleaner(python.catalog).clean(fragments) == meant


def test_python_names_are_found_as_people_write_them(python):
    written = ["np.array", "Counter", "builtins.str.lower", "csv.DictReader.__init__"]
    meant = ["numpy.array", "collections.Counter", "str.lower", "csv.DictReader"]
    assert Cleaner(python.catalog).clean(written) == meant


@given(st.lists(st.sampled_from([*'<>()[].,"$\x01', "<init>", "<unk>", "List", "add", "é", ""])))
def test_any_fragments_give_only_apis_that_exist(cleaner, java, fragments):
    assert not any(set(name) & set(' ()[],"') for name in whole_names(fragments))
    assert all(name in java.catalog.apis for name in cleaner.clean(fragments))


def damaged(data, at, junk, cut):
    at = at % len(data)
    return data[:at] + junk + (b"" if cut else data[at + len(junk) :])


@with_folder
@given(st.integers(0, 999), st.binary(max_size=4), st.booleans(), st.booleans())
def test_damaged_json_lines_are_read_or_refused(tmp_path, at, junk, cut, zipped):
    data = b'{"query": "sort", "apis": ["sorted"]}\n' * 3
    path = tmp_path / ("pairs.jsonl.gz" if zipped else "pairs.jsonl")
    path.write_bytes(damaged(gzip.compress(data, mtime=0) if zipped else data, at, junk, cut))
    with suppress(DdasrError):
        assert all(isinstance(pair.query, str) for pair in read_data_set(path))


@with_folder
@given(st.integers(0, 9999), st.binary(max_size=4), st.booleans())
def test_a_damaged_hdf5_file_is_read_or_refused(data_set, at, junk, cut):
    whole = data_set.read_bytes()
    data_set.write_bytes(damaged(whole, at, junk, cut))
    with suppress(DdasrError):
        assert len(list(read_data_set(data_set))) == len(ROWS["desc"])
    data_set.write_bytes(whole)


def test_a_split_is_stratified_and_shares_no_query():
    corpus = [Pair(f"do job{n}", ["head", f"rare{n}"][: 1 + (n % 4 == 0)]) for n in range(400)]
    corpus += [Pair(f"Do the job{n}!", ["head", "other"]) for n in range(0, 400, 5)]
    made, training = split(lambda: iter(corpus), 1000, seed=0)
    trained = {query_key(pair.query, 0) for pair in training}
    assert len(made.test) == 40
    assert sum(made.has_tail(pair.apis) for pair in made.test) == round(40 * 100 / 480)
    assert len(trained) == 360
    assert trained.isdisjoint(query_key(pair.query, 0) for pair in made.test)
