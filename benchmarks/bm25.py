"""A baseline with the output of `ddasr suggest --json`: BM25 over the APIs' names and descriptions.

Usage, as the scorer's command: python -m benchmarks.bm25 --language LANGUAGE --json -
It reads the catalog and vocabulary that a build left in build/LANGUAGE.
"""

import json
import sys
from pathlib import Path

from ddasr.model.arrays import top
from ddasr.model.lexical import Bm25, postings, terms
from ddasr.model.text import api_text, request
from ddasr_builder.recipe import Recipe
from ddasr_builder.stages import catalog, cluster


def main(language: str) -> None:
    work = Path("build") / language
    names = cluster.load(Recipe(language, work, work)).vocabulary
    apis = catalog.load(work)[1].apis
    bm25 = Bm25(postings([terms(api_text(apis[name])) for name in names]), len(names))
    for query in sys.stdin:
        found = [names[row] for row in top(bm25.scores(terms(request(query))), 30)]
        print(json.dumps({"apis": found, "suggestions": [{"apis": [name]} for name in found[:10]]}))


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--language") + 1])
