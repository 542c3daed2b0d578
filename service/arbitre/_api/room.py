"""A bound on the memory that callers can make a worker hold."""


class Room:
    """Bytes to share, of which nobody may take more than half of what the others leave.

    So a crowd of large requests never shuts the smaller ones out.
    """

    def __init__(self, mebibytes: int) -> None:
        self._free = mebibytes << 20

    def resize(self, held: int, wanted: int) -> bool:
        """Go from holding `held` bytes to `wanted`, if they fit."""
        if wanted > held and 2 * wanted > self._free + held:
            return False
        self._free += held - wanted
        return True
