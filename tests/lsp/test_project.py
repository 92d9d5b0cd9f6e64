import time

from tests.lsp.editor import Editor
from tests.lsp.markdown import rendered
from tests.project.files import write

CALLER = "def cancel(order: str):\n    # give the customer a refund\n    ‸\n"
MARKUP = "[a](command:b) ${1:c} $TM_FILENAME <img src=d> **e**"
MARKED_UP = f'''\
def refund(order: str, note: str = "``` [f](command:g)") -> None:
    """Give a customer a refund {MARKUP}"""


def _undo(order: str) -> None:
    # give the customer a refund {MARKUP}
    refund(order, "${{1:h}} $0")
'''


def eventually(tab, expected):
    """Requests are answered while the index is being built, and later ones come from it."""
    for _ in range(300):
        [first, *_] = tab.ghost_text()
        if expected in first.insert_text.value:
            return first
        time.sleep(0.1)
    raise AssertionError(f"never offered {expected}, only {first.insert_text.value}")


def test_the_server_follows_the_workspace(tmp_path):
    billing = 'def {}(order: str) -> None:\n    """Give a customer a refund."""\n'
    write(tmp_path, {"shop/__init__.py": "", "shop/billing.py": billing.format("refund")})
    write(tmp_path, {".venv/pyvenv.cfg": "version = 3.11.2"})
    with Editor("vscode", root=tmp_path) as editor:
        tab = editor.open("python", CALLER, (tmp_path / "shop/views.py").as_uri())
        eventually(tab, "refund(order)")
        write(tmp_path, {"shop/billing.py": billing.format("pay_back")})
        text = tab.accept(eventually(tab, "pay_back(order)"))
        assert text.startswith("from shop") and "import" in text.splitlines()[0]
        assert editor.messages == []


def test_the_projects_own_markup_and_snippet_syntax_stay_text(tmp_path):
    write(tmp_path, {"billing.py": MARKED_UP, ".venv/pyvenv.cfg": "version = 3.11.2"})
    with Editor("vscode", root=tmp_path) as editor:
        tab = editor.open("python", CALLER, (tmp_path / "views.py").as_uri())
        offer = eventually(tab, "refund(order")
        listed = [item.documentation.value for item in tab.completions()]
        text = tab.accept(offer)
        assert 'refund(order, "${1:h} $0")' in text
        tab.cursor = text.rindex("refund(")
        shown = rendered(tab.hover().contents.value)
    assert any(kind == "text" and "[a](command:b) ${1:c}" in words for kind, words in shown)
    kinds = {kind for page in (shown, *map(rendered, listed)) for kind, _ in page}
    assert not {"link_open", "image", "html_inline"} & kinds
