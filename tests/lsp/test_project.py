import time

from tests.lsp.editor import Editor
from tests.project.files import write

CALLER = "def cancel(order: str):\n    # give the customer a refund\n    ‸\n"


def eventually(tab, expected):
    """Requests are answered while the index is being built, and later ones come from it."""
    for _ in range(600):
        [first, *_] = tab.ghost_text()
        if expected in first.insert_text.value:
            return first
        time.sleep(0.1)
    raise AssertionError(f"never offered {expected}")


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
