"""What a project adds to a checkpoint: a part for the ranker, and findings for the environment."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from ddasr.catalog import Api, Contents
from ddasr.languages.template import Template
from ddasr.model.arrays import Floats
from ddasr.model.checkpoint import Checkpoint
from ddasr.model.part import HEAD, MAX_TAIL_USES, Knowledge, Part, Rows, Task, pack, prior_biases
from ddasr.model.tensors import Tensors, floats
from ddasr.model.text import api_text, query_text
from ddasr.project.dependencies import Dependency
from ddasr.project.environment import Findings
from ddasr.project.own_code import libraries_of
from ddasr.project.usage import Usage

MAX_APIS_A_DEPENDENCY = 3000
_NEVER_OFFERED = re.compile(r"_.*|[A-Z_\d]+|main|equals|hashCode|toString")


class Addition(NamedTuple):
    part: Part
    findings: Findings

    def __reduce__(self) -> tuple[object, ...]:
        """Pickling each of a large catalog's objects is slow, and takes much memory."""
        packed = msgspec.msgpack.encode(self.part.knowledge)
        return _unpickled, (packed, self.part.tensors, self.findings)


def _unpickled(packed: bytes, tensors: Tensors, findings: Findings) -> Addition:
    return Addition(Part(msgspec.msgpack.decode(packed, type=Knowledge), tensors), findings)


class Offer(NamedTuple):
    api: Api
    text: str
    """What the encoder reads."""


class Assembler:
    def __init__(
        self, checkpoint: Checkpoint, dependencies: list[Dependency], own: Contents
    ) -> None:
        self._checkpoint = checkpoint
        self._known = checkpoint.part.knowledge
        self._base_rows = {name: row for row, name in enumerate(self._known.vocabulary)}
        self._dependencies = dependencies
        self._own = own
        self._libraries = libraries_of(own)
        self._contents = Contents.joined(*(each.contents for each in dependencies), own)

    def offers(self, contents: Contents, limit: int | None = None) -> list[Offer]:
        """The documented first, and then the shallowest."""
        usable = (
            api
            for api in contents.apis
            if api.library and not _NEVER_OFFERED.fullmatch(api.simple_name)
            if api.kind != "attribute" or api.description
        )
        best = sorted(usable, key=lambda api: (not api.description, api.name.count(".")))[:limit]
        return [Offer(api, api_text(api)) for api in best]

    def comments(self, usage: Usage) -> list[tuple[Task, str]]:
        """Those that the checkpoint has not learned, each with what the encoder reads."""
        learned = {task.phrasings for task in self._known.tasks}
        return [(t, query_text(t.phrasings[0])) for t in usage.tasks if t.phrasings not in learned]

    def assemble(
        self,
        offers: Sequence[Offer],
        comments: Sequence[tuple[Task, str]],
        usage: Usage,
        vectors: Mapping[str, Floats],
    ) -> Addition:
        def stacked(texts: list[str]) -> Floats:
            rows = np.array([vectors[text] for text in texts], np.float32)
            return rows.reshape(-1, self._checkpoint.manifest.shape.width)

        every = {offer.api.name: offer for offer in offers}
        offered = {name: offer for name, offer in every.items() if name not in self._base_rows}
        rankable = {*offered, *self._base_rows}
        tasks = [(_within(task, rankable), text) for task, text in comments]
        tasks = [(task, text) for task, text in tasks if task.template.apis]
        findings = self._findings(comments=len(tasks))
        # Each API is also a task, so that it votes for itself as a taught one does.
        tasks += [
            (_described(api, usage.shapes.get(api.name)), text) for api, text in every.values()
        ]
        uses = np.array([usage.uses.get(name, 0) for name in offered], np.int64)
        centres = np.where(uses > MAX_TAIL_USES, HEAD, np.arange(len(offered)))
        api_vectors = stacked([offer.text for offer in offered.values()])
        part = pack(
            self._contents,
            Rows(list(offered), api_vectors, prior_biases(uses), uses, centres),
            [task for task, _ in tasks],
            stacked([text for _, text in tasks]),
            self._base_vector,
        )
        return Addition(part, findings)

    def _base_vector(self, name: str) -> Floats:
        rows = np.array([self._base_rows[name]])
        return floats(self._checkpoint.part.tensors, "vectors", rows)[0]

    def _findings(self, comments: int) -> Findings:
        """A learned checkpoint can hold APIs that the project has since removed."""
        declared = {api.name for api in self._own.apis}
        learned = {api.name for api in self._known.catalog.apis if api.library in self._libraries}
        absent = (name for dependency in self._dependencies for name in dependency.absent)
        present = self._libraries | {dependency.library for dependency in self._dependencies}
        return Findings(
            self._libraries, present, frozenset([*(learned - declared), *absent]), comments
        )


def _within(task: Task, rankable: set[str]) -> Task:
    apis = tuple(name for name in task.template.apis if name in rankable)
    return Task(task.phrasings, replace(task.template, apis=apis))


def _described(api: Api, shape: Template | None) -> Task:
    return Task((api.description,), shape or Template("", (api.name,), libraries=(api.library,)))
