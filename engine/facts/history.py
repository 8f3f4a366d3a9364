"""Running totals over a whole job, in bounded memory."""

MOST = 4096


class History:
    """Pairs of a step and a total. Totals add up, so a pair that is let go takes only detail with it."""

    def __init__(self) -> None:
        self._pairs: list[tuple[int, int]] = []
        self._stride, self._count = 1, 0

    def add(self, step: int, total: int) -> None:
        if self._count % self._stride == 0:
            self._pairs.append((step, total))
        self._count += 1
        if len(self._pairs) > MOST:
            self._pairs, self._stride = self._pairs[::2], 2 * self._stride

    def nearest(self, step: float, low: int, high: int) -> tuple[int, int] | None:
        """Among the pairs with a step from low to high."""
        return min(
            (p for p in self._pairs if low <= p[0] <= high), key=lambda p: abs(p[0] - step), default=None
        )
