"""Writes the figures that the strategy pages quote."""

import json

from cribengine.site.content.strategy_figures import MEASURED

from .measuring import DEALS, FORMAT, SAMPLE, measure, situations

figures = {"format": FORMAT, "deals": DEALS, "situations": situations()}
figures |= {"tips": measure(DEALS), "sample": measure(SAMPLE)}
MEASURED.write_text(json.dumps(figures, indent=1) + "\n", encoding="utf-8")
