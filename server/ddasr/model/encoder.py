"""The frozen sentence encoder."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from huggingface_hub import constants
from tokenizers import Tokenizer

from ddasr.errors import DdasrError
from ddasr.model.arrays import Floats, unit

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MAX_TOKENS = 48
_BATCH = 32


class Encoded(NamedTuple):
    vector: Floats
    """The unit vector of the whole text: (width,)."""
    states: Floats
    """(tokens, width)."""


def session_options(threads: int = 1) -> onnxruntime.SessionOptions:
    """Threads that spin while they wait would use the CPU of an idle editor."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return options


def _download(name: str, file: str) -> Path:
    # Looking in the hub's cache through its client would import an HTTP stack at every launch.
    repository = Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}")
    with suppress(OSError):
        revision = (repository / "refs" / "main").read_text("ascii").strip()
        if (cached := repository / "snapshots" / revision / file).is_file():
            return cached
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(name, file))
    except Exception as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise DdasrError(
            f"Could not download the encoder {name} from huggingface.co: {cause.rstrip('.')}. "
            f"Check the network or proxy, or put its {' and '.join(FILES)} in a folder and name "
            "that with --encoder or the ddasr.encoder setting."
        ) from error


class Encoder:
    def __init__(
        self, name: str = DEFAULT_ENCODER, folder: Path | None = None, threads: int = 1
    ) -> None:
        """Reads the files from `folder`, or else from the hub's cache, downloading them once."""
        self.graph, tokenizer = (folder / f if folder else _download(name, f) for f in FILES)
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
            self._session = onnxruntime.InferenceSession(self.graph, session_options(threads))
        except Exception as error:
            raise DdasrError(
                f"The encoder in {tokenizer.parent} is missing or damaged: {error}. "
                f"The folder needs {' and '.join(FILES)} of {name}; a cached one can be deleted."
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._inputs = [node.name for node in self._session.get_inputs()]

    def _run(self, token_ids: list[list[int]]) -> list[Encoded]:
        ids = np.array(token_ids, np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        states: Floats = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return list(map(Encoded, unit(states.mean(axis=1)), states, strict=True))

    def encode(self, text: str) -> Encoded:
        return self._run([self._tokenizer.encode(text).ids])[0]

    def encode_all(self, texts: Sequence[str]) -> list[Encoded]:
        """Texts of equal length run together, so that nothing is padded."""
        token_ids = [self._tokenizer.encode(text).ids for text in texts]
        by_length: dict[int, list[int]] = {}
        for index, ids in enumerate(token_ids):
            by_length.setdefault(len(ids), []).append(index)
        found: dict[int, Encoded] = {}
        for indexes in by_length.values():
            for start in range(0, len(indexes), _BATCH):
                batch = indexes[start : start + _BATCH]
                found.update(zip(batch, self._run([token_ids[i] for i in batch]), strict=True))
        return [found[index] for index in range(len(texts))]
