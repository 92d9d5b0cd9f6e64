import json
import re
from dataclasses import replace
from math import exp, log2

import pytest

from ddasr_builder import pipeline
from ddasr_builder.evaluation import metrics
from ddasr_builder.evaluation.figures import figures
from ddasr_builder.evaluation.report import report
from ddasr_builder.evaluation.results import Results, Variant
from ddasr_builder.pairs import Pair, write_pairs
from ddasr_builder.splitting import Split
from ddasr_builder.stages import mine
from tests.builder.miniature import run_builder


def test_the_metrics_are_those_of_the_equations():
    found = metrics.accuracies("abcd", ["abx", "d"], 3)
    first, second = exp(1 - 4 / 3) * (3 / 4 * 2 / 3 * 1 / 2) ** 0.25, exp(1 - 4)
    assert found == pytest.approx(
        {
            "BLEU": (first + second) / 3,
            "best BLEU": first,
            "ROUGE-L": (4 / 7 + 2 / 5) / 3,
            "best ROUGE-L": 4 / 7,
            "MAP": (2 * (1 + 1 / 2 + 1 / 3) + (1 / 2 + 1 / 3)) / 3 / 4,
            "NDCG": (2 + 1 / log2(3)) / (1 + 1 / log2(3) + 1 / 2) / 4,
        }
    )


@pytest.fixture
def variant():
    test = [Pair("", ["head"]), Pair("", ["head", "rare"]), Pair("", ["odd"])]
    split = Split({"head": 9, "rare": 1, "odd": 2, "centre": 1}, test)
    answers = [[["head"]], [["head", "centre"], ["rare"]], [["unlisted"]]]
    return Variant("toy", [2.0, 1.0], list(figures(split, answers, {"rare": "centre"})))


def test_figures_tell_head_from_tail_and_the_two_truths_apart(variant):
    assert variant.figure("ROUGE-L", 1, "head").value == 1
    assert variant.figure("ROUGE-L", 1, "tail").value == 0.25
    assert variant.figure("ROUGE-L", 1, "tail", "pseudo").value == 0.5
    assert [variant.figure("tail recall", k, "tail").value for k in (1, 5)] == [0, 0.5]
    assert [variant.figure("coverage", k).value for k in (1, 5)] == [0.5, 0.75]
    standard_error = (1 / 6 / 3) ** 0.5
    assert variant.figure("ROUGE-L", 1).margin == pytest.approx(1.96 * standard_error, rel=0.1)


def test_the_report_is_self_contained_and_keeps_names_as_text(variant):
    facts, clusters = {"data": "<script>.jsonl"}, [["a.File.<init>", "a.File.open"]]
    html = report(Results(1, facts, [9, 2, 1, 1], clusters, [variant]))
    assert html.count("<svg") == 3
    assert html.count("<script>") == 1
    assert "a.File.&lt;init&gt;" in html
    assert not re.search(r'(?:src|href)="[^#]', html)


def test_a_task_that_has_a_test_query_is_not_trained_on(again, tmp_path):
    asked = [Pair(task.phrasings[0], ["json.dumps"]) for task in mine.training_tasks(again)]
    write_pairs(path := tmp_path / "asked.jsonl", asked)
    recipe = replace(again, pairs=(path,), data=("tasks", "given"), test_size=3)
    pipeline.build(recipe, "mine")
    tested = {pair["query"] for pair in json.loads((again.work / mine.SPLIT).read_text())["test"]}
    taught = {text for task in mine.training_tasks(recipe) for text in task.phrasings}
    assert tested and taught and tested.isdisjoint(taught)


def test_an_ablation_reports_each_variant_and_resumes(again, monkeypatch, capsys):
    flags = "--ablation", "--steps=2", "--test-size=3", "--data", "mined"
    run_builder(monkeypatch, "evaluate", again, *flags)
    written = (again.out / "evaluation.json").read_text()
    results = json.loads(written)
    assert [(v["name"], len(v["losses"])) for v in results["variants"]] == [
        *(("DASR", 2), ("+PGT", 2), ("+ListMLE", 2), ("+Tied embeddings", 2)),
        *(("+Beams by sum", 0), ("+Member choice", 0), ("Whole ranker", 0)),
    ]
    assert "+Member choice" in (again.out / "evaluation.html").read_text("utf-8")

    capsys.readouterr()
    run_builder(monkeypatch, "evaluate", again, *flags)
    assert "train:" not in capsys.readouterr().err
    assert (again.out / "evaluation.json").read_text() == written
