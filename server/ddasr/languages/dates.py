"""Date patterns as people write them, such as YYYY-MM-DD, in the letters that code takes."""

import re

_FIELD = "(?i:yyyy|yy|m{2,4}|dd|hh|ss)"
PATTERN = re.compile(rf"(?<![\w%]){_FIELD}(?:(?:[-/.:_ T]|, )?{_FIELD}){{1,6}}(?!\w)")
_DIRECTIVES = {"yyyy": "%Y", "yy": "%y", "MMMM": "%B", "MMM": "%b", "MM": "%m", "dd": "%d"}
_DIRECTIVES |= {"HH": "%H", "mm": "%M", "ss": "%S"}


def _letters(field: re.Match[str]) -> str:
    """In Java, YYYY is the year of the week and DD the day of the year, which nobody means."""
    letters, text = field[0].lower(), field.string.lower()
    in_time = re.search(r"hh\W?$", text[: field.start()]) or re.match(r"\W?ss", text[field.end() :])
    return letters.upper() if letters == "hh" or (letters[0] == "m" and not in_time) else letters


def spelled_for(code: str, text: str) -> str:
    """The text as a pattern for that code, if it is a date pattern and the code takes one."""
    if not PATTERN.fullmatch(text):
        return text
    if re.search("str[fp]time|to_datetime", code):
        return re.sub(_FIELD, lambda field: _DIRECTIVES[_letters(field)], text)
    if re.search("ofPattern|DateFormat", code):
        return re.sub(_FIELD, _letters, text).replace("T", "'T'")
    return text
