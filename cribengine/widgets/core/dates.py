"""A day as a reader writes it."""

from cribengine.messages import Message, gettext, pgettext

_MONTHS = (
    *(Message("Jan", "month"), Message("Feb", "month"), Message("Mar", "month")),
    *(Message("Apr", "month"), Message("May", "month"), Message("Jun", "month")),
    *(Message("Jul", "month"), Message("Aug", "month"), Message("Sep", "month")),
    *(Message("Oct", "month"), Message("Nov", "month"), Message("Dec", "month")),
)


def written_date(day: str) -> str:
    """A day given as `Page.today` is.

    >>> written_date("2030-12-05")
    '5 Dec 2030'
    """
    year, month, of_month = map(int, day.split("-"))
    date = pgettext("the first day of a month", "1") if of_month == 1 else of_month
    return gettext("%(day)s %(month)s %(year)s", day=date, month=_MONTHS[month - 1](), year=year)
