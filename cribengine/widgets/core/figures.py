"""Averages and chances as they stand in a table."""


def signed(number: float, places: int = 2) -> str:
    """With a plus or a true minus, and neither on a zero."""
    text = f"{abs(number):.{places}f}"
    return text if not float(text) else f"{'+' if number > 0 else '−'}{text}"


def plain(number: float, places: int = 2) -> str:
    """With a true minus where it needs one."""
    return signed(number, places).removeprefix("+")


def chance(share: float) -> str:
    """To a tenth of a per cent, which the best few choices often differ by."""
    return f"{100 * share:.1f}%"
