"""Generate every table in cribengine/strategy/tables, from the rules and one seed."""

import argparse
from pathlib import Path

from . import layout, training, ways


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.tables", description=__doc__)
    parser.add_argument("--out", type=Path, help="write here, and leave the package's alone")
    out = parser.parse_args().out
    if out:
        out.mkdir(parents=True, exist_ok=True)
    models = []
    for model in training.rounds():
        models.append(model)
        print(f"Round {len(models)} of {training.ROUNDS} done", flush=True)
    *_, before, last = models
    tallies = training.tally(last)
    tables = layout.model_tables(last.rates, last.habits) | layout.pegging_tables(last.openings)
    layout.write(tables | layout.game_tables(tallies), out or layout.FOLDER)
    layout.write(ways.tables(), out or layout.FOLDER)
    steps = layout.Steps(before.rates.throw, before.openings.values(), tallies)
    layout.write_steps(steps, out / layout.STEPS.name if out else layout.STEPS)
    print(f"Wrote the tables to {out or layout.FOLDER}")


main()
