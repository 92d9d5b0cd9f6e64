"""The results as one HTML file, with its plots inside it."""

import io
from collections.abc import Callable

import numpy as np
from jinja2 import Environment, PackageLoader
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ddasr.model.part import MAX_TAIL_USES
from ddasr_builder.evaluation import figures
from ddasr_builder.evaluation.results import HEADLINES, Results, percent

_POINTS_A_CURVE = 50


def _long_tail(axes: Axes, results: Results) -> None:
    uses = np.array(results.uses)
    ranks = np.arange(1, len(uses) + 1)
    axes.loglog(ranks, uses)
    tail = uses <= MAX_TAIL_USES
    axes.axvspan(
        len(uses) - tail.sum() + 0.5, len(uses) + 0.5, alpha=0.2, label=f"tail: {tail.mean():.0%}"
    )
    axes.set(title="The long tail", xlabel="APIs, the commonest first", ylabel="Pairs that use it")


def _training(axes: Axes, results: Results) -> None:
    for number, variant in enumerate(results.variants):
        if losses := variant.losses:
            spans = np.array_split(np.arange(len(losses)), min(len(losses), _POINTS_A_CURVE))
            means = [np.take(losses, span).mean() for span in spans]
            axes.plot([span[-1] + 1 for span in spans], means, f"C{number}", label=variant.name)
    axes.set(title="Training", xlabel="Step", ylabel="Each variant's own loss")


def _trade_off(axes: Axes, results: Results) -> None:
    for number, variant in enumerate(results.variants):
        x, y = (
            [100 * found.value for k in figures.CUTOFFS if (found := variant.figure(metric, k))]
            for metric in ("coverage", "best ROUGE-L")
        )
        axes.plot(x, y, f"o-C{number}", label=variant.name)
    title = "Accuracy against coverage, at 1, 5 and 10"
    axes.set(title=title, xlabel="Coverage (%)", ylabel="Best ROUGE-L (%)")


def _svg(draw: Callable[[Axes, Results], None], results: Results) -> Markup:
    figure, out = Figure((5, 3.6), layout="constrained"), io.StringIO()
    draw(axes := figure.subplots(), results)
    axes.legend(fontsize="small")
    figure.savefig(out, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return Markup(out.getvalue()[out.getvalue().index("<svg") :])


def report(results: Results) -> str:
    templates = Environment(loader=PackageLoader(__package__, ""), autoescape=True)
    return templates.get_template("report.html").render(
        results=results,
        plots=[_svg(draw, results) for draw in (_long_tail, _training, _trade_off)],
        metrics=list(dict.fromkeys(found.metric for found in results.variants[0].figures)),
        headlines=HEADLINES,
        figures=figures,
        percent=percent,
    )
