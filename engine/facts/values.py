"""Small conversions of table cells and facts."""

from ...kb.schema import Cell
from ..logs.chunk import Place
from .base import Facts, Value

NUMBER = r"\d{1,30}(?:\.\d{1,30})?(?:[eE][-+]?\d{1,2})?"  # always finite


def rows(facts: Facts, table: str) -> dict[str, dict[str, Cell]]:
    """A table's rows; none when its pack is not loaded."""
    return facts.tables[table].rows if table in facts.tables else {}


def words(cell: Cell) -> list[str]:
    """A cell that holds a list, or one value that stands for a list of one."""
    if cell is None:
        return []
    return [str(item) for item in cell] if isinstance(cell, list) else [str(cell)]


def number(value: Value | None) -> float | None:
    return float(value) if isinstance(value, int | float) and not isinstance(value, bool) else None


def place_of(facts: Facts, name: str) -> Place | None:
    return facts.values[name].place if name in facts.values else None


def rounded(value: float | None, digits: int = 5) -> float | None:
    return None if value is None else float(f"{value:.{digits}g}")
