"""How the ranker combines its evidence. docs/model.md gives the formulas."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    phrasing_mean: float = 0.4
    task_words: float = 0.01
    direction: float = 0.01
    temperature: float = 0.06
    common_task: float = 3.2
    answered: float = 5.0
    has_verb: float = 0.9
    names: float = 5.0
    set_head: float = 0.7
    description: float = 1.5
    api_words: float = 0.07
    phrase2set: float = 0.15
    taught: float = 0.2
    constructor: float = -0.7
    vote_floor: float = 0.02
    decoder_votes: float = 0.05
    api_temperature: float = 1.5
    coverage: float = 7.0
    focus: float = 0.45
    length: float = -0.5
    near_match: float = 12.0
    answers: float = 6.0
    unasked: float = -0.6
    all_asked: float = 5.0
    in_order: float = 2.5
    untaught: float = -4.0
