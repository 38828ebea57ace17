"""Travels in a language's pack, with its catalogue, and puts that to use."""

from gettext import GNUTranslations
from io import BytesIO
from pkgutil import get_data

from cribengine import messages

messages.catalogue = GNUTranslations(BytesIO(get_data(__name__, "messages.mo") or b""))
