"""A bound on the memory that callers can make a worker hold."""


class Room:
    """Bytes to share, of which nobody may take more than half of what the others leave.

    So a crowd of large requests never shuts the smaller ones out. Whoever is alone has no
    bound here, or the very largest answer could never be sent.
    """

    def __init__(self, mebibytes: int) -> None:
        self._size, self._taken = mebibytes << 20, 0

    def resize(self, held: int, wanted: int) -> bool:
        """Go from holding `held` bytes to `wanted`, if they fit."""
        by_others = self._taken - held
        if wanted > held and by_others and 2 * wanted > self._size - by_others:
            return False
        self._taken = by_others + wanted
        return True
