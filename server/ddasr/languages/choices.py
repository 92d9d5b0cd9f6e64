"""Constants that a comment chooses by name, such as a digest, a charset or a separator."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ddasr.languages.template import Mark, Template


class Option(NamedTuple):
    words: re.Pattern[str]
    literal: str
    spellings: tuple[str, ...]
    """How code writes it, in the same order for each option of a choice; empty where it cannot."""


class Choice(NamedTuple):
    holes: re.Pattern[str]
    """The names of the holes that take an option's literal."""
    options: tuple[Option, ...]
    is_essential: bool
    """Code that is right always spells the option out; a charset or format can go unsaid."""


def _choice(holes: str, options: dict[str, tuple[str, ...]], essential: bool = False) -> Choice:
    """Each option is its words, then its literal and its spellings."""
    compiled = (
        Option(re.compile(rf"(?i)\b(?:{words})\b"), literal, tuple(spellings))
        for words, (literal, *spellings) in options.items()
    )
    return Choice(re.compile(f"(?i){holes}"), tuple(compiled), essential)


def _digest(name: str) -> tuple[str, ...]:
    plain = name.replace("-", "")
    quoted = (name, name, plain.lower(), f"Hmac{plain}", f"{plain}withRSA")
    return (*(f'"{value}"' for value in quoted), f"hashlib.{plain.lower()}")


def _charset(name: str, constant: str = "") -> tuple[str, ...]:
    quoted = f'"{name}"'
    return quoted, quoted, quoted.lower(), constant and f"StandardCharsets\x02.{constant}"


def _unit(name: str, timer: bool = True) -> tuple[str, ...]:
    plural, title = f"{name}s", f"{name.title()}s"
    calendar = {"day": "DAY_OF_MONTH", "week": "WEEK_OF_YEAR", "hour": "HOUR_OF_DAY"}
    return (
        "",
        f"ChronoUnit\x02.{plural.upper()}",
        f"TimeUnit\x02.{plural.upper()}" if timer else "",
        f".add(\x01rjava.util.Calendar\x02.{calendar.get(name, name.upper())},",
        f".plus{title}",
        f".minus{title}",
        f"Duration\x02.of{title}" if timer else "",
        f"({plural}=" if name not in ("month", "year") else "",
    )


def _separator(character: str) -> tuple[str, ...]:
    constant = Mark.CONSTANT(f'"{character}"')
    uses = ("split({}", "join({}", "joining({}", "{}.join(", "sep={}", "delimiter={}")
    return (f'"{character}"', *(use.format(constant) for use in uses))


_ANY = r"(?:by|on|with|at|using) (?:an? |the |each )?{0}s?|{0}[- ](?:separated|delimited)"
_NO_PERIOD = "(?<!of the )(?<!of a )(?<!this )(?<!current )"
"""In "Monday of this week", nothing is counted in weeks."""
CHOICES = (
    _choice(
        "algorithm",
        {"md5": _digest("MD5")}
        | {f"sha-? ?{bits}": _digest(f"SHA-{bits}") for bits in (1, 224, 256, 384, 512)},
        essential=True,
    ),
    _choice(
        "charset|encoding",
        {
            "utf-? ?8": _charset("UTF-8", "UTF_8"),
            "utf-? ?16": _charset("UTF-16", "UTF_16"),
            "latin-? ?1|iso-?8859-?1": _charset("ISO-8859-1", "ISO_8859_1"),
            "(?:cp|windows)-?1252": _charset("windows-1252"),
        },
    ),
    _choice(
        "^format",
        {
            words: (f'"{name}"', f'"{name}"', f'"{name.upper()}"', f'".{name}"')
            for words, name in (("png", "png"), ("jpe?g", "jpeg"), ("gif", "gif"), ("bmp", "bmp"))
        },
    ),
    _choice(
        "$^",
        {f"{_NO_PERIOD}{unit}s?": _unit(unit) for unit in ("second", "minute", "hour", "day")}
        | {f"{_NO_PERIOD}{unit}s?": _unit(unit, timer=False) for unit in ("week", "month", "year")},
    ),
    _choice(
        "separator|delimiter|^sep$",
        {
            _ANY.format(word): _separator(character)
            for word, character in {
                "comma": ",",
                "semicolon": ";",
                "colon": ":",
                "tab": "\\t",
                "space": " ",
                "(?:dash|dashe|hyphen)": "-",
                "underscore": "_",
                "(?:slash|slashe)": "/",
                "new ?line": "\\n",
            }.items()
        },
        essential=True,
    ),
)


@lru_cache(maxsize=8)
def _chosen(comment: str) -> list[tuple[Choice, Option]]:
    """The choices of which the comment names just one option."""
    named = ((c, [o for o in c.options if o.words.search(comment)]) for c in CHOICES)
    return [(choice, options[0]) for choice, options in named if len(options) == 1]


def _is_spelled(spelling: str, code: str) -> bool:
    """`UTF_16` is not in `UTF_16LE`."""
    _, found, after = code.partition(spelling)
    return bool(found) and not (spelling[-1].isalnum() and re.match(r"\w", after))


def agree(template: Template, comment: str) -> Template | None:
    """The template with the constants that the comment names; None if it cannot have them."""
    code, apis = template.code, template.apis
    for choice, chosen in _chosen(comment):
        present = {
            old: new
            for option in choice.options
            for old, new in zip(option.spellings, chosen.spellings, strict=True)
            if old and _is_spelled(old, code)
        }
        if any(old == new for old, new in present.items()):
            continue
        # Several options in one template, as in a conversion, leave no single one to replace.
        for old, new in present.items() if len(present) == 1 else ():
            if not new:
                return None
            code = code.replace(old, new)
            plain = old.replace("\x02", ""), new.replace("\x02", "")
            apis = tuple(api.replace(*plain) for api in apis)
    return replace(template, code=code, apis=apis)


def for_hole(name: str, comment: str) -> str | None:
    """The string literal that the comment names for a hole such as `algorithm`."""
    return next((o.literal for choice, o in _chosen(comment) if choice.holes.search(name)), None)


def unmet(code: str, comment: str) -> int:
    """How many digests and separators the comment names that the code does not have."""
    return sum(
        choice.is_essential and not any(s in code for s in (chosen.literal, *chosen.spellings))
        for choice, chosen in _chosen(comment)
    )
