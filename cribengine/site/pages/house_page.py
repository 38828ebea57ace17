"""A club's own page of house rules, which keeps the list that its settings make."""

import re

from cribengine.site.pages import foreign


def with_settings(text: str, standard: str, lang: str = "") -> str:
    """The club's page, and then each section of the standard one that it does not hold already.

    `lang` marks those, if the club's page is in another language.
    """
    sections = re.split(r"^(?=## )", standard, flags=re.MULTILINE)[1:]
    lacking = [section for section in sections if _first_paragraph(section) not in text]
    added = foreign.wrapped("\n\n".join(lacking), lang)
    return f"{text}\n\n{added}" if added else text


def _first_paragraph(section: str) -> str:
    return section.split("\n\n")[1].strip()
