"""Timestamps as loggers write them."""

import re
from datetime import date
from functools import cache

ISO = r"\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?"
DAY = 86_400

_STAMP = (
    r"(?:(?P<year>\d{4})[-/](?P<month>\d\d)[-/](?P<day>\d\d)[T ,_-]"
    r"|(?P<month2>\d\d)/(?P<day2>\d\d)/(?P<year2>\d{4}) "
    r"|\b[IWEF](?P<year3>\d{4})?(?P<month3>\d\d?)(?P<day3>\d\d) "  # glog and c10
    r"|\b(?P<month4>\d\d)[-/](?P<day4>\d\d) )"
    r"(?P<hour>[0-2]\d):(?P<minute>[0-5]\d):(?P<second>[0-6]\d(?:[.,]\d{1,9})?)(?P<zone>[+-][01]\d:?\d\d)?"
)
_EPOCH = date(1970, 1, 1).toordinal()
_NO_YEAR = 1972  # a leap year that no real log is from


@cache
def _stamp() -> re.Pattern[str]:
    return re.compile(_STAMP, re.ASCII)


def stamp_in(text: str) -> re.Match[str] | None:
    return _stamp().search(text)


def time_in(text: str) -> float | None:
    """The first date and time in the text, as seconds since 1970. Compare two with `elapsed`."""
    found = stamp_in(text)
    if not found:
        return None
    year = found["year"] or found["year2"] or found["year3"] or _NO_YEAR
    month = found["month"] or found["month2"] or found["month3"] or found["month4"]
    day = found["day"] or found["day2"] or found["day3"] or found["day4"]
    try:
        days = date(int(year), int(month), int(day)).toordinal() - _EPOCH
    except ValueError:
        return None
    seconds = int(found["hour"]) * 3600 + int(found["minute"]) * 60 + float(found["second"].replace(",", "."))
    if zone := found["zone"]:
        seconds -= (int(zone[1:3]) * 3600 + int(zone[-2:]) * 60) * (-1 if zone[0] == "-" else 1)
    return days * DAY + seconds if -DAY < days * DAY < 200 * 365 * DAY else None


def has_year(time: float) -> bool:
    return time > 5 * 365 * DAY


def elapsed(start: float, end: float) -> float:
    """Seconds from one time to another. A time without a year is taken to be in the other's year."""
    if has_year(start) == has_year(end):
        return end - start
    if has_year(end):
        return -elapsed(end, start)
    then = date.fromordinal(int(start // DAY) + _EPOCH)
    day = date(_NO_YEAR, then.month, then.day).toordinal() - _EPOCH
    return end - (day * DAY + start % DAY)
