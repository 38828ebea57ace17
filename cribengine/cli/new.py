"""`cribengine new DIR`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cribengine.site.project import origin, scaffold


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the project")
    parser.add_argument("--name", help="the site's name (default: the folder's)")
    parser.add_argument(
        "--source",
        metavar="URL",
        help="where the workflow gets cribengine (default: where this copy came from)",
    )


def run(args: Namespace) -> None:
    folder: Path = args.folder
    source = args.source or origin.installed_from()
    for path in scaffold.create(folder, args.name or _name_of(folder), source):
        print("Wrote", folder / path)
    if origin.is_local(source) and not scaffold.travels_with_site(source):
        print(
            f"\nThis cribengine came from {source}, which GitHub cannot reach. Before you publish, "
            f"set CRIBENGINE_SOURCE in {scaffold.WORKFLOW} to git+https://... or a wheel's address."
        )
    print(f'\nSet your house rules in mkdocs.yml, and see the site:\n  cribengine serve "{folder}"')


def _name_of(folder: Path) -> str:
    name = folder.resolve().name
    if not name.islower():
        return name
    return " ".join(word.capitalize() for word in name.replace("-", " ").replace("_", " ").split())
