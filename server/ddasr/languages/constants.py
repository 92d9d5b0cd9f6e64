"""Puts a comment's literals in the place of a template's own constants."""

import json
import re

from ddasr.languages.mentions import SECONDS, Amount, Mentions
from ddasr.languages.template import Mark, marked

_STRUCTURAL_NUMBERS = ("0", "1", "-1", "0.0", "1.0")
_SUFFIX = r'"\*?\.\w+"'
_SORTS_OF_TEXT = (
    r'"(\W|\\[nt]|_){1,3}"',
    r'".*(yy|MM|HH|%[YmdH]).*"',
    _SUFFIX,
    r'"\w+://.*"',
    r'"--\w.*"',
    r'"[^*]*\w\.[a-z]{2,10}"',
)
"""Punctuation, date patterns, suffixes, URLs, options and file names."""
_TAKES_MILLISECONDS = re.compile(
    r"Thread\x02\.sleep|swing\.Timer|\.set(?!Query|Login)\w*Timeout|\.(?:join|wait|schedule)$"
)
_DECIMALS = re.compile(r"(?i)decimal|places|digits after")
_MAX_DECIMALS = 15
_DIGITS = re.compile(r"(?i)\bdigit")
_PADDED = re.compile(r"(?<=[%:]0)\d(?=d)")


def quote(value: str) -> str:
    """A string literal of both languages. A typed `\\n` or `\\t` is an escape, except in a path."""
    printable = "".join(character for character in value if character.isprintable())
    quoted = json.dumps(printable, ensure_ascii=False)
    if re.match(r"\w:\\", value):
        return quoted
    return re.sub(r"\\\\([ntr])(?![a-z]{2})", r"\\\1", quoted)


def with_text(code: str, quoted: str) -> str | None:
    """The code with its one constant of the literal's sort replaced, if it has just one."""
    sort = next((sort for sort in _SORTS_OF_TEXT if re.fullmatch(sort, quoted)), "")
    alike = [constant for constant in marked(code, Mark.CONSTANT) if re.fullmatch(sort, constant)]
    if len(alike) != 1:
        return None
    if sort == _SUFFIX:
        # A glob keeps its star, and a plain suffix gets none.
        quoted = alike[0].partition(".")[0] + quoted.lstrip('"*')
    return code.replace(Mark.CONSTANT(alike[0]), quoted)


def with_amount(code: str, amount: Amount, said: Mentions) -> str | None:
    """The code with the one number that the amount can stand for replaced."""
    counts_decimals = amount.digits.isdigit() and _DECIMALS.search(said.comment)
    if counts_decimals and (
        changed := _with_decimals(code, min(int(amount.digits), _MAX_DECIMALS))
    ):
        return changed
    if _PADDED.search(code) and _DIGITS.search(said.comment):
        return _with_width(code, amount.digits)
    spoken_for = (
        *_STRUCTURAL_NUMBERS,
        *(other.digits for other in said.amounts if other != amount),
    )
    free = [c for c in marked(code, Mark.CONSTANT) if c[0].isdigit() and c not in spoken_for]
    if len(free) != 1:
        return None
    old = Mark.CONSTANT(free[0])
    digits = convert(amount, unit_at(code, old))
    if free[0].isdigit():
        return code.replace(old, digits) if digits.isdigit() and int(digits) < 2**31 else None
    return code.replace(old, str(float(digits))) if re.fullmatch(r"[\d.]+", free[0]) else None


def share(percent: Amount) -> str:
    return str(round(float(percent.digits) / 100, 6))


def with_share(code: str, percent: Amount) -> str | None:
    """The code with its one constant between 0 and 1 replaced."""
    shares = [c for c in marked(code, Mark.CONSTANT) if re.fullmatch(r"0\.0*[1-9]\d*", c)]
    return code.replace(Mark.CONSTANT(shares[0]), share(percent)) if len(shares) == 1 else None


def _with_decimals(code: str, count: int) -> str | None:
    """A number of decimal places hides in `%.2f`, in `0.00` and in `* 100.0) / 100.0`."""
    changed, found = re.subn(r"(?<=[%:,]\.)\d+(?=[f%])", str(count), code)
    if not found:
        changed, found = re.subn(r'(?<=[#0]\.)([#0])\1*(?=%?")', lambda m: m[1] * count, code)
    if not found and len(re.findall(scale := "(?<=\x01c)10+(?=\\.0\x02)", code)) == 2:
        changed, found = re.subn(scale, str(10**count), code)
    return changed if found else None


def _with_width(code: str, digits: str) -> str | None:
    """A code of six digits is `%06d` of a number below 1_000_000."""
    if not re.fullmatch("[1-9]", digits):
        return None
    bound = Mark.CONSTANT("1[0_]{3,}")
    return re.sub(bound, f"{10 ** int(digits):_}", _PADDED.sub(digits, code))


def unit_at(code: str, mark: str) -> str:
    """The unit of time that a hole or constant is in, from the code beside it or its own name."""
    before, _, after = code.partition(mark)
    call = re.search(r"[\w.\x02]*(?=[(=]$)", before)
    following = re.match(r", [^,()]*Unit\x02\.\w+", after)
    for hint in (following[0] if following else "", call[0] if call else "", mark):
        if _TAKES_MILLISECONDS.search(hint) and ";" in code:
            return "milli"
        if unit := next((unit for unit in SECONDS if unit in hint.lower()), ""):
            return unit
    return ""


def convert(amount: Amount, unit: str) -> str:
    if not (amount.unit and unit) or amount.unit == unit:
        return amount.digits
    value = round(float(amount.digits) * SECONDS[amount.unit] / SECONDS[unit], 6)
    return str(int(value) if value.is_integer() else value)
