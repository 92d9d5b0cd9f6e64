"""The model card that goes with a checkpoint."""

from ddasr.model.checkpoint import Manifest


def model_card(manifest: Manifest) -> str:
    facts = "\n".join(f"| {name} | {value} |" for name, value in manifest.facts.items())
    return f"""# ddasr checkpoint for {manifest.language.title()}

A description-tied DDASR decoder of {manifest.shape.layers} layer(s) and width \
{manifest.shape.width}, with a set head, over the frozen encoder `{manifest.encoder}`. It ranks API
sequences for a short English comment. Checkpoint format {manifest.format}; this card is generated.

| Fact | Value |
| --- | --- |
{facts}

## Contents

Weights, API names and signatures, use counts, clusters, and the training tasks with their code. It
holds no sentence and no code of the libraries or of the sources that `build` mines, and not the
encoder. The tasks that come with ddasr are model-written. It does hold the text of any pairs given
with `--pairs`, and the comments, descriptions and short statements of any project given to `learn`.

## Limits

It knows the APIs of its catalog alone, and can rank a wrong one first. Read what it inserts.
"""
