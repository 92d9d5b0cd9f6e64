"""What `evaluation.json` holds."""

import msgspec

from ddasr_builder.evaluation.figures import Figure

FORMAT = 1


class Variant(msgspec.Struct):
    name: str
    losses: list[float]
    """Of each training step. Empty where the model is that of the variant before."""
    figures: list[Figure]

    def figure(
        self, metric: str, k: int, pairs: str = "all", truth: str = "original"
    ) -> Figure | None:
        wanted = metric, k, pairs, truth
        return next((f for f in self.figures if (f.metric, f.k, f.pairs, f.truth) == wanted), None)


class Results(msgspec.Struct):
    format: int
    facts: dict[str, str | int]
    uses: list[int]
    """How often each API of the corpus is used, the commonest first."""
    clusters: list[list[str]]
    """Of the last variant, each with its centre first."""
    variants: list[Variant]


HEADLINES = (
    ("ROUGE-L", 1, "all"),
    ("best ROUGE-L", 10, "all"),
    ("NDCG", 10, "all"),
    ("coverage", 10, "all"),
    ("tail recall", 10, "tail"),
)


def percent(figure: Figure | None) -> str:
    return f"{100 * figure.value:.1f} ± {100 * figure.margin:.1f}" if figure else ""
