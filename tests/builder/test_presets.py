"""The paper's models, small: each trains, is exported, and serves what it learned."""

import json

import numpy as np
import pytest
import sentencepiece
import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

from ddasr.engine import Engine, Options
from ddasr.model.cuda import TorchRuntime
from ddasr.model.decoding import PAPER
from ddasr_builder import readers
from ddasr_builder.recipe import Recipe
from tests.builder.miniature import run_builder

TAUGHT = {
    "frobnicate the gizmo": ["json.dumps", "json.loads"],
    "wibble a large widget": ["str.strip", "json.loads"],
    "zork it": ["csv.reader"],
}
SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
SMALL = {"vocab_size": 400, "hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}


def byte_pairs(folder, *more):
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator(TAUGHT, 300, 1, False, [*SPECIAL, *more])
    trained.save_model(str(folder))
    return transformers.RobertaTokenizer.from_pretrained(folder)


def pieces(folder, kind="bpe"):
    with (folder / "sentencepiece.bpe.model").open("wb") as model:
        options = {"vocab_size": 40, "hard_vocab_limit": False, "minloglevel": 2}
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(TAUGHT), model_writer=model, model_type=kind, **options
        )
    return transformers.PLBartTokenizer(model.name)


def random_encoder(name, folder):
    """Of the architecture and the tokenizer that the hub's model of that name has."""
    folder.mkdir()
    config, tokenizer = {
        "codebert": lambda: (
            transformers.RobertaConfig(initializer_range=0.3, **SMALL),
            byte_pairs(folder),
        ),
        "codet5": lambda: (transformers.T5Config(d_kv=16, d_ff=64, **SMALL), byte_pairs(folder)),
        "plbart": lambda: (
            transformers.PLBartConfig(decoder_layers=1, decoder_attention_heads=2, **SMALL),
            pieces(folder),
        ),
    }[name]()
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.mark.parametrize("model", ["bilstm", "transformer", "codebert", "codet5", "plbart"])
def test_a_preset_serves_the_sequences_that_it_was_taught(model, again, tmp_path, monkeypatch):
    lines = (json.dumps({"query": query, "apis": apis}) for query, apis in TAUGHT.items())
    (tmp_path / "taught.jsonl").write_text("\n".join(lines))
    more = ["--pairs", tmp_path / "taught.jsonl", "--data=given", "--no-clusters"]
    more += ["--width=32", "--layers=2", "--steps=100", "--batch=16", "--learning-rate=0.005"]
    if model in ("bilstm", "transformer"):
        more += ["--preset", model]
    else:
        more += ["--preset=hub", "--hub-encoder", random_encoder(model, tmp_path / "encoder")]
    run_builder(monkeypatch, "build", Recipe(**vars(again) | {"pairs": ()}), *more)

    engine = Engine("python", Options(again.out))
    for query, apis in TAUGHT.items():
        assert list(engine.suggest(query).suggestions[0].snippet.apis) == apis
    assert engine.suggest("the " * 200).suggestions

    on_onnx = engine.ranker.decode(engine.index, "zork it", PAPER)
    engine.ranker.decoding.runtime = TorchRuntime(engine.checkpoint, "cpu")
    on_torch = engine.ranker.decode(engine.index, "zork it", PAPER)
    assert np.allclose(
        *([h.log_probability for h in run] for run in (on_onnx, on_torch)), atol=1e-3
    )


def hub_tokenizer(folder):
    return readers.tokenizer_for(
        Recipe("java", folder, folder, preset="hub", hub_encoder=str(folder)), ()
    )


@pytest.mark.parametrize("kind", ["bpe", "unigram"])
def test_plbarts_tokens_are_those_of_its_own_tokenizer(kind, tmp_path):
    (own := pieces(tmp_path, kind)).save_pretrained(tmp_path)
    text = "wibble the large gizmo ☃"
    assert hub_tokenizer(tmp_path).encode(text).ids == own(text)["input_ids"]


def test_unixcoder_is_told_to_encode(tmp_path):
    byte_pairs(tmp_path, "<encoder-only>").save_pretrained(tmp_path)
    tokens = hub_tokenizer(tmp_path).encode("zork").tokens
    assert tokens == ["<s>", "<encoder-only>", "</s>", "zork", "</s>"]


@pytest.mark.parametrize("preset", ["bilstm", "transformer"])
def test_padding_does_not_change_what_a_reader_reads(preset, tmp_path):
    recipe = Recipe("java", tmp_path, tmp_path, preset=preset, width=16, layers=2)
    reader = readers.reader_for(recipe, recipe.shape(0), readers.tokenizer_for(recipe, TAUGHT))
    ids = torch.tensor([[1, 4, 5, 2, 0, 0]])
    assert torch.allclose(reader.eval()(ids, ids > 0)[:, :4], reader(ids[:, :4]), atol=1e-5)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--width=64"], "needs a --preset"),
        (["--preset=bilstm", "--width=30"], "multiple of 8"),
        (["--hub-encoder=codet5"], "needs --preset hub"),
        (["--preset=hub", "--hub-encoder=./no/such/folder"], "Cannot load the encoder"),
    ],
)
def test_a_wrong_setting_is_named(flags, cause, again, monkeypatch):
    with pytest.raises(SystemExit, match=cause):
        run_builder(monkeypatch, "build", again, *flags)
