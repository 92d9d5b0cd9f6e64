"""What the editor can do, and what its user has set."""

import os
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal

import msgspec
from lsprotocol import types as lsp
from pygls.uris import to_fs_path

from ddasr.engine import Options
from ddasr.project.layout import Project


class Settings(msgspec.Struct, frozen=True, rename="camel"):
    checkpoint: str = ""
    encoder: str = ""
    python: str = ""
    java_release: int | None = None
    classpath: tuple[str, ...] = ()
    device: Literal["auto", "cpu", "cuda"] = "auto"
    ghost_text: bool = True
    command_links: bool = False
    """The editor runs `command:` links in hovers."""

    def options(self, roots: tuple[Path, ...]) -> Options:
        def path(value: str) -> Path | None:
            """Unlike pathlib, `os.path` leaves the `~name` of an unknown user as it is."""
            return Path(os.path.expanduser(value)) if value else None  # noqa: PTH111

        jars = tuple(filter(None, map(path, self.classpath)))
        project = Project(roots, path(self.python), self.java_release, jars)
        return Options(path(self.checkpoint), path(self.encoder), self.device, project)


def read_settings(given: object) -> tuple[Settings, list[str]]:
    """The settings, with the default for each bad one, and what was wrong with those."""
    good: dict[str, object] = {}
    problems = [] if isinstance(given, dict) or not given else ["they are not an object"]
    for name, value in given.items() if isinstance(given, dict) else ():
        try:
            if value not in (None, ""):
                msgspec.convert({name: value}, Settings)
                good[name] = value
        except msgspec.ValidationError as error:
            problems.append(str(error))
    return msgspec.convert(good, Settings), problems


@dataclass(frozen=True)
class Client:
    settings: Settings
    roots: tuple[Path, ...] = ()
    """The workspace's folders on this machine."""
    snippets: bool = False
    inline_snippets: bool = False
    snippet_edits: bool = False
    versioned_edits: bool = False
    applies_edits: bool = False
    action_literals: bool = False
    markdown_hover: bool = False
    markdown_completion: bool = False
    progress: bool = False

    @classmethod
    def of(cls, params: lsp.InitializeParams, settings: Settings) -> Client:
        def has(path: str) -> Any:
            try:
                return attrgetter(path)(params.capabilities)
            except AttributeError:
                return None

        def has_markdown(path: str) -> bool:
            return lsp.MarkupKind.Markdown in (has(path) or ())

        item, edit = "text_document.completion.completion_item", "workspace.workspace_edit"
        snippets = bool(has(f"{item}.snippet_support"))
        # Resource operations imply document changes, and are all that Neovim declares.
        versioned = bool(has(f"{edit}.document_changes") or has(f"{edit}.resource_operations"))
        # Neovim expands an inline snippet at the cursor, whatever its range, indenting twice.
        is_neovim = params.client_info is not None and params.client_info.name == "Neovim"
        uris = [folder.uri for folder in params.workspace_folders or ()] or [params.root_uri or ""]
        folders = (Path(to_fs_path(uri) or "") for uri in uris if uri.startswith("file:"))
        return cls(
            settings,
            roots=tuple(folder for folder in folders if folder.is_dir()),
            snippets=snippets,
            inline_snippets=snippets and not is_neovim,
            snippet_edits=versioned and bool(has(f"{edit}.snippet_edit_support")),
            versioned_edits=versioned,
            applies_edits=bool(has("workspace.apply_edit")),
            action_literals=bool(has("text_document.code_action.code_action_literal_support")),
            markdown_hover=has_markdown("text_document.hover.content_format"),
            markdown_completion=has_markdown(f"{item}.documentation_format"),
            progress=bool(has("window.work_done_progress")),
        )
