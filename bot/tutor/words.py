"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable


def signed(number: float, places: int = 0) -> str:
    """+3, 0 or −3, with a real minus sign."""
    text = f"{number:+,.{places}f}"
    return text[1:] if float(text.replace(",", "")) == 0 else text.replace("-", "−")


def counted(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def plies(number: int) -> str:
    return counted(number, "ply", "plies")


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves X and MAX alone."""
    return text[:1].upper() + text[1:]


def ordinal(number: int) -> str:
    suffix = (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"
