from contextlib import ExitStack
from functools import cache

import pytest

from ddasr.engine import Answer, Suggestion
from ddasr.languages import mentions
from tests.cursor import template_of
from tests.lsp.editor import EDITORS, WAYS, Editor


@pytest.fixture(scope="module", params=EDITORS)
def editor(request, fixed_environment):
    """A real server process, under each editor's capabilities."""
    with Editor(request.param) as started:
        yield started
        assert started.messages == []


@pytest.fixture(scope="package")
def in_process():
    """Editors whose servers run in this process, one for each set of options."""
    with ExitStack() as stack:

        @cache
        def start(name="vscode", encoding=None, **settings):
            return stack.enter_context(Editor(name, settings, encoding, in_process=True))

        yield start


@pytest.fixture
def connect(in_process, monkeypatch, caplog, java, python):
    """Gives such an editor, whose server has the tests' engines and may fail no request."""
    engines = {"java": java, "python": python}
    monkeypatch.setattr("ddasr.lsp.engines.Engine", lambda language, options: engines[language])
    yield in_process
    logged = (record for record in caplog.get_records("call") if record.name == "ddasr.lsp.logs")
    assert [record.getMessage() for record in logged] == []


@pytest.fixture
def vscode(connect):
    return connect()


@pytest.fixture(params=WAYS)
def offers(request):
    """Each way of asking for code."""
    return WAYS[request.param]


@pytest.fixture
def teach(monkeypatch):
    """Makes an engine answer every comment with one task, whatever the checkpoint ranks first."""

    def always(engine, body, params="", imports=""):
        template = template_of(engine, body, params, imports)

        def answer(site, *limits, **filters):
            snippet = site.render(template, mentions.read(site.comment.text))
            return Answer([], [Suggestion(snippet, None, 1.0, ())] if snippet else [], 1.0)

        monkeypatch.setattr(engine, "answer", answer)

    return always


@pytest.fixture
def fixed_answers(teach, java, python):
    teach(
        python, "with open(path) as file:\n    data = json.load(file)", "path: str", "import json"
    )
    imports = "import java.util.regex.Pattern;"
    teach(java, "Pattern pattern = Pattern.compile(regex);", "String regex", imports)


@pytest.fixture
def siblings(monkeypatch, java, python):
    """Fixes which APIs count as similar."""
    similar = {
        "math.floor": ["math.ceil", "os.getcwd", "operator.neg"],
        "java.lang.String.trim": ["java.lang.String.strip", "java.lang.String.repeat"],
    }
    for engine in (java, python):
        apis = engine.catalog.apis
        monkeypatch.setattr(
            engine, "similar", lambda api, apis=apis: [apis[n] for n in similar.get(api.name, ())]
        )
