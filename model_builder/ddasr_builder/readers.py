"""The encoders that the paper's models train, each with its tokenizer."""

from collections.abc import Iterable
from typing import Any

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers
from torch import Tensor, nn

from ddasr.errors import DdasrError
from ddasr.model.checkpoint import Shape
from ddasr.model.network import DROPOUT
from ddasr_builder.presets import HUB_ENCODERS
from ddasr_builder.recipe import Recipe

MAX_TOKENS = 32
_WORDS = 10_000
_UNKNOWN, _START, _END = "<unk>", "<s>", "</s>"
_UNIXCODER_MODE = "<encoder-only>"


class RecurrentReader(nn.Module):
    def __init__(self, shape: Shape, words: int) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.Embedding(words, shape.width), nn.Dropout(DROPOUT))
        self.lstm = nn.LSTM(
            shape.width, shape.hidden, shape.layers, batch_first=True, bidirectional=True
        )
        self.out = nn.Sequential(
            nn.Linear(2 * shape.hidden, shape.width), nn.LayerNorm(shape.width)
        )

    def forward(self, ids: Tensor, present: Tensor | None = None) -> Tensor:
        """(batch, tokens) to (batch, tokens, width). Without `present`, nothing is padding."""
        if present is None:
            return self.out(self.lstm(self.words(ids))[0])
        lengths = present.sum(1).cpu()
        packed = nn.utils.rnn.pack_padded_sequence(self.words(ids), lengths, True, False)
        states, _ = nn.utils.rnn.pad_packed_sequence(self.lstm(packed)[0], True, 0, ids.shape[1])
        return self.out(states)


class TransformerReader(nn.Module):
    def __init__(self, shape: Shape, words: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, shape.width)
        self.positions = nn.Embedding(MAX_TOKENS, shape.width)
        layer = nn.TransformerEncoderLayer(
            shape.width, shape.heads, shape.hidden, DROPOUT, batch_first=True, norm_first=True
        )
        self.layers = nn.TransformerEncoder(layer, shape.layers, nn.LayerNorm(shape.width), False)

    def forward(self, ids: Tensor, present: Tensor | None = None) -> Tensor:
        steps = self.words(ids) + self.positions(torch.arange(ids.shape[1], device=ids.device))
        return self.layers(steps, src_key_padding_mask=None if present is None else ~present)


class HubReader(nn.Module):
    def __init__(self, shape: Shape, name: str) -> None:
        super().__init__()
        model = _from_hub("AutoModel", name, dtype=torch.float32, attn_implementation="eager")
        self.pretrained = model.get_encoder() if model.config.is_encoder_decoder else model
        width = model.config.hidden_size
        self.out = nn.Sequential(nn.Linear(width, shape.width), nn.LayerNorm(shape.width))

    def forward(self, ids: Tensor, present: Tensor | None = None) -> Tensor:
        return self.out(self.pretrained(input_ids=ids, attention_mask=present)[0])


def _from_hub(loader: str, name: str, **options: object) -> Any:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    name = HUB_ENCODERS.get(name, name)
    try:
        return getattr(transformers, loader).from_pretrained(
            name, trust_remote_code=False, **options
        )
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise DdasrError(
            f"Cannot load the encoder {name}: {cause} "
            "Give --hub-encoder a name on huggingface.co, or a folder."
        ) from error


def reader_for(recipe: Recipe, shape: Shape, tokenizer: Tokenizer) -> nn.Module:
    if recipe.preset == "hub":
        return HubReader(shape, recipe.hub_encoder)
    kind = RecurrentReader if shape.kind == "recurrent" else TransformerReader
    return kind(shape, tokenizer.get_vocab_size())


def tokenizer_for(recipe: Recipe, texts: Iterable[str]) -> Tokenizer:
    """A hub encoder's own, or else one of the texts' commonest words."""
    tokenizer: Tokenizer
    if recipe.preset == "hub":
        loaded = _from_hub("AutoTokenizer", recipe.hub_encoder)
        tokenizer = loaded.backend_tokenizer if loaded.is_fast else _from_sentencepiece(loaded)
        if tokenizer.token_to_id(_UNIXCODER_MODE) is not None:
            _enclose(tokenizer, _START, _UNIXCODER_MODE, _END)
    else:
        tokenizer = Tokenizer(models.WordLevel(unk_token=_UNKNOWN))
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        trainer = trainers.WordLevelTrainer(
            vocab_size=_WORDS, special_tokens=[_UNKNOWN, _START, _END], show_progress=False
        )
        tokenizer.train_from_iterator(texts, trainer)
        _enclose(tokenizer, _START)
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def _from_sentencepiece(loaded: Any) -> Tokenizer:
    """PLBART's, which has no form that the server could read. Its ids are fairseq's."""
    from transformers.convert_slow_tokenizer import SpmConverter

    if not hasattr(loaded, "fairseq_offset"):
        raise DdasrError(f"{loaded.name_or_path} has no tokenizer.json, which the server needs.")
    model = SpmConverter(loaded).proto
    model.pieces.insert(1, model.pieces[1])
    for number, piece in enumerate(model.pieces[:4]):
        piece.piece = loaded.convert_ids_to_tokens(number)
    model.trainer_spec.unk_id = loaded.unk_token_id
    scored = [(piece.piece, piece.score) for piece in model.pieces]
    is_unigram = model.trainer_spec.model_type == model.trainer_spec.UNIGRAM
    pieces = scored if is_unigram else {piece: number for number, (piece, _) in enumerate(scored)}
    tokenizer: Tokenizer = SpmConverter.build_tokenizer_from_spm_proto(model, pieces)
    _enclose(tokenizer)
    return tokenizer


def _enclose(tokenizer: Tokenizer, *opening: str) -> None:
    special = [(token, tokenizer.token_to_id(token)) for token in {*opening, _END}]
    tokenizer.post_processor = processors.TemplateProcessing(
        single=[*opening, "$A", _END], special_tokens=special
    )
