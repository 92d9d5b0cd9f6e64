"""The model card that goes with a checkpoint."""

from ddasr.model.checkpoint import Manifest


def model_card(manifest: Manifest) -> str:
    facts = "\n".join(f"| {name} | {value} |" for name, value in manifest.facts.items())
    shape = manifest.preset or manifest.shape
    size = f"{shape.layers} layer(s) and width {shape.width}"
    model = (
        f"A {shape.kind} decoder of {size} with its own encoder, as in the DDASR paper, beside"
        if manifest.preset
        else f"A description-tied DDASR decoder of {size}, with a set head, over"
    )
    return f"""# ddasr checkpoint for {manifest.language.title()}

{model}
the frozen encoder `{manifest.encoder}`. It ranks API sequences for a short English
comment. Checkpoint format {manifest.format}; this card is generated.

| Fact | Value |
| --- | --- |
{facts}

## Contents

Weights, API names and signatures, use counts, clusters, Phrase2Set's tables of words, and the
training tasks with their code. It holds no sentence and no code of the libraries or of the sources
that `build` mines, and not the frozen encoder. The tasks that come with ddasr are model-written. It
does hold the text of pairs given with `--pairs`, and the API names, signatures and first
sentences of any project given to `learn`.

## Limits

It knows the APIs of its catalog alone, and can rank a wrong one first. Read what it inserts.
"""
