"""The picture that a chat or a search shows for a page: its title and some cards, on the felt."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from cribengine.rules.cards import Card, rank_label

WIDTH, HEIGHT = 1200, 630
FONT = Path(__file__).with_name("font") / "DejaVuSerifCondensed-Bold.ttf"
# As in tokens.css.
FELT, FELT_LIGHT, ON_FELT, GOLD = "#174d36", "#27714f", "#f6f3e7", "#ffd45e"
FACE, BLACK, RED, WOOD, HOLE = "#fffefa", "#23211c", "#b3161d", "#e3bc82", "#43280d"
PIPS = {"C": ("♣", BLACK), "D": ("♦", RED), "H": ("♥", RED), "S": ("♠", BLACK)}

ROOM = WIDTH - 140  # for a line of words
TITLE_MIDDLE, TITLE_HEIGHT, TITLE_SIZES, LEADING = 190, 180, (76, 64, 56, 48), 1.18
NAME_MIDDLE, NAME_SIZE = 62, 36
CARDS_MIDDLE, CARD_WIDTH, CARD_HEIGHT = 424, 156, 218
STREET = 46  # the strip of board along the foot
FINER = 2  # Pillow draws shapes with jagged edges, so they are drawn large and then reduced.


def draw(title: str, site_name: str, cards: Sequence[Card]) -> bytes:
    """The picture as a JPEG, which every chat takes, and which is quick to write."""
    picture = _table().copy()
    pen = ImageDraw.Draw(picture)
    for line in _cut(_wrapped(drawable(site_name), NAME_SIZE), 1, NAME_SIZE):
        pen.text((WIDTH / 2, NAME_MIDDLE), line, GOLD, _font(NAME_SIZE), "mm")
    size, lines = fitted(drawable(title))
    for at, line in enumerate(lines):
        down = (at - (len(lines) - 1) / 2) * size * LEADING
        pen.text((WIDTH / 2, TITLE_MIDDLE + down), line, ON_FELT, _font(size), "mm")
    for at, card in enumerate(cards):
        _lay(picture, card, at - (len(cards) - 1) / 2)
    file = BytesIO()
    picture.save(file, "JPEG", quality=72)
    return file.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The other layout depends on what the machine has installed, and so would the bytes.
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _shape(character: str) -> bytes:
    mask = Image.new("L", (32, 32))
    ImageDraw.Draw(mask).text((4, 4), character, 255, _font(20))
    return mask.tobytes()


def drawable(words: str) -> str:
    """The words without any sign that the font lacks. Nothing at all, if it lacks a letter."""
    words = unicodedata.normalize("NFC", " ".join(_words(words)))
    lacking = {it for it in words if _shape(it) == _shape("\uffff")}
    if any(it.isalnum() for it in lacking):
        return ""
    return " ".join(_words("".join(it for it in words if it not in lacking)))


def _words(text: str) -> list[str]:
    """A no-break space keeps a French colon with its word."""
    return re.findall(r"(?:\S|[\xa0\u202f])+", text.strip())


def fitted(title: str) -> tuple[int, list[str]]:
    """The largest type in which a title fits, and its lines. One that never fits is cut short."""
    for size in TITLE_SIZES:
        most, lines = int(TITLE_HEIGHT / (size * LEADING)), _wrapped(title, size)
        if len(lines) <= most:
            return size, _evened(title, size, lines)
    return size, _cut(lines, most, size)


def _evened(title: str, size: int, lines: list[str]) -> list[str]:
    """As many lines, broken at a colon or else made alike, so that no word is left alone."""
    subject, colon, rest = title.partition(": ")
    if colon and len(parted := _wrapped(f"{subject}:", size) + _wrapped(rest, size)) == len(lines):
        return parted
    for room in range(ROOM // 2, ROOM, 60):
        narrower = _wrapped(title, size, room)
        if len(narrower) == len(lines) and " ".join(narrower) == title:
            return narrower
    return lines


@cache
def _length(words: str, size: int) -> float:
    return _font(size).getlength(words)


def _wrapped(words: str, size: int, room: int = ROOM) -> list[str]:
    lines: list[str] = []
    used = float(room)
    for word in (piece for whole in _words(words) for piece in _pieces(whole, size, room)):
        used += _length(f" {word}", size)
        if used > room:
            lines.append(word)
            used = _length(word, size)
        else:
            lines[-1] += f" {word}"
    return lines


def _pieces(word: str, size: int, room: int) -> Iterator[str]:
    """A word, broken only if it is longer than a line."""
    start = 0
    if _length(word, size) > room:
        for end in range(1, len(word)):
            if _length(word[start : end + 1], size) > room:
                yield word[start:end]
                start = end
    yield word[start:]


def _cut(lines: list[str], most: int, size: int) -> list[str]:
    if len(lines) <= most:
        return lines
    last = lines[most - 1]
    while _length(f"{last}…", size) > ROOM:
        last = last[:-1]
    return [*lines[: most - 1], f"{last.rstrip()}…"]


@cache
def _table() -> Image.Image:
    """The felt, lit from above, and a street of the board."""
    light = Image.radial_gradient("L").resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
    table = ImageOps.colorize(light, FELT_LIGHT, FELT, whitepoint=200)
    street = Image.new("RGB", (WIDTH * FINER, STREET * FINER), WOOD)
    pen = ImageDraw.Draw(street)
    for hole in range(40):
        across = 27 + hole * 24 + hole // 5 * 30  # in fives
        for down in (14, 32):
            pen.circle((across * FINER, down * FINER), 4 * FINER, HOLE)
    table.paste(street.reduce(FINER), (0, HEIGHT - STREET))
    return table


@cache
def _blank() -> Image.Image:
    """A card with no face, and its shadow, with room round it to be turned."""
    width, height, margin = CARD_WIDTH * FINER, CARD_HEIGHT * FINER, 28 * FINER
    blank = Image.new("RGBA", (width + 2 * margin, height + 2 * margin))
    edges = (margin, margin, margin + width, margin + height)
    ImageDraw.Draw(blank).rounded_rectangle(edges, width * 0.12, "#0009")
    blank = blank.filter(ImageFilter.GaussianBlur(6 * FINER))
    ImageDraw.Draw(blank).rounded_rectangle(edges, width * 0.12, FACE)
    return blank.reduce(FINER)


@cache
def _face(card: Card) -> Image.Image:
    face = _blank().copy()
    pen, across, down = ImageDraw.Draw(face), face.width / 2, face.height / 2
    pip, ink = PIPS.get(card.suit, ("", BLACK))
    pen.text((across, down - 54 if pip else down), rank_label(card.rank), ink, _font(88), "mm")
    pen.text((across, down + 50), pip, ink, _font(112), "mm")
    return face


@lru_cache(maxsize=64)
def _turned(card: Card, place: float) -> Image.Image:
    return _face(card).rotate(-4 * place, Image.Resampling.BILINEAR)


def _lay(picture: Image.Image, card: Card, place: float) -> None:
    """Put a card in the fan, whose middle place is 0."""
    turned = _turned(card, place)
    across = WIDTH / 2 + place * (CARD_WIDTH + 8) - turned.width / 2
    down = CARDS_MIDDLE + 5.5 * place**2 - turned.height / 2
    picture.paste(turned, (round(across), round(down)), turned)
