"""A record, or any JSON, small enough to travel in a link."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.figures import thousands
from cribengine.rules.record import Record, read_record
from cribengine.rules.stored import LONGEST_FILE

LONGEST_LINK = 20_000  # characters; a long game takes about 1,200


def to_link(record: Record) -> str:
    """The text after `#record=`."""
    return packed(record.to_json())


def from_link(text: str) -> Record:
    """The inverse of `to_link`, with every move checked."""
    return read_record(unpacked(text))


def packed(data: object) -> str:
    """JSON, deflated, in URL-safe base 64."""
    deflated = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return urlsafe_b64encode(deflated).decode().rstrip("=")


def unpacked(text: str) -> bytes:
    """The JSON, as far as one letter past a file's limit. Whatever follows its end is ignored."""
    if len(text) > LONGEST_LINK:
        raise CribbageError(
            gettext(
                "That link is too long: the limit is %(most)s letters.",
                most=thousands(LONGEST_LINK),
            )
        )
    inflater = zlib.decompressobj()
    try:
        contents = inflater.decompress(urlsafe_b64decode(text + "=="), LONGEST_FILE + 1)
    except (ValueError, zlib.error):
        contents = b""
    if not inflater.eof and len(contents) <= LONGEST_FILE:
        raise CribbageError(
            gettext("That link is damaged. Perhaps its end was cut off when it was sent.")
        )
    return contents
