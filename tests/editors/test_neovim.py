"""Headless Neovim, configured by the init.lua beside this file and driven by keys."""

import os
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

from .programs import PATIENCE, find_program, running, wait_for
from .samples import Sample

ATTACHED = "#vim.lsp.get_clients({ bufnr = 0 })"
GHOST_TEXTS = """#vim.api.nvim_buf_get_extmarks(
    0, vim.api.nvim_get_namespaces()["nvim.lsp.inline_completion"], 0, -1, {})"""


@dataclass(frozen=True)
class Neovim:
    socket: Path

    def open(self, file: Path, text: str, line: int) -> None:
        file.write_text(text)
        self._remote("--remote", str(file))
        self.wait_until(f"{ATTACHED} == 1")
        self.press(f"{line}G$")

    def press(self, keys: str) -> None:
        self._remote("--remote-send", keys)

    def text(self) -> str:
        return self._remote("--remote-expr", r'join(getline(1, "$"), "\n")')

    def wait_until(self, lua: str) -> None:
        wait_for(lambda: self._remote("--remote-expr", f"luaeval('{lua} and 1 or 0')") == "1")

    def _remote(self, *arguments: str) -> str:
        command = [find_program("nvim"), "--clean", "--headless", "--server", str(self.socket)]
        return subprocess.check_output([*command, *arguments], text=True, timeout=PATIENCE)


@pytest.fixture(scope="module")
def session() -> Iterator[Neovim]:
    # pytest's own folders can exceed the length allowed to a socket's path.
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        socket = home / "socket"
        env = {
            **os.environ,
            "PATH": os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()]),
            "XDG_STATE_HOME": folder,
        }
        config = str(Path(__file__).with_name("init.lua"))
        command = [find_program("nvim"), "--clean", "--headless", "-n", "-u", config]
        spaces = ["--cmd", "set expandtab shiftwidth=4"]
        with running([*command, *spaces, "--listen", str(socket)], env, home / "nvim.log"):
            wait_for(socket.exists)
            yield Neovim(socket)


@pytest.fixture
def neovim(session: Neovim) -> Iterator[Neovim]:
    yield session
    session.press(r"<Esc><C-\><C-N><Cmd>lua vim.snippet.stop()<CR>")


def test_ghost_text(neovim: Neovim, sample: Sample, tmp_path: Path) -> None:
    neovim.open(tmp_path / f"ghost{sample.suffix}", sample.source(), sample.line)
    neovim.press(f"A{sample.comment}<CR>")
    neovim.wait_until(f"{GHOST_TEXTS} > 0")
    neovim.press("<Tab>")
    wait_for(neovim.text, sample.is_solved)


def test_completion(neovim: Neovim, sample: Sample, tmp_path: Path) -> None:
    source = sample.source(f"{sample.comment}\n{sample.indent}")
    neovim.open(tmp_path / f"completion{sample.suffix}", source, sample.line + 1)
    neovim.press("A<C-X><C-O>")
    neovim.wait_until("vim.fn.pumvisible() == 1")
    neovim.press("<C-Y>")
    wait_for(neovim.text, sample.is_solved)


def test_code_action(neovim: Neovim, sample: Sample, tmp_path: Path) -> None:
    neovim.open(tmp_path / f"action{sample.suffix}", sample.source(sample.comment), sample.line)
    choose_first = "vim.ui.select = function(items, _, choose) choose(items[1]) end"
    neovim.press(f"<Cmd>lua {choose_first}<CR>gra")
    wait_for(neovim.text, sample.is_solved)
