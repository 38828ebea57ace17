"""`cribengine serve [DIR]`."""

from argparse import ArgumentParser, Namespace

from cribengine.cli.build import add_folder_argument
from cribengine.site.project import config, preview


def add_arguments(parser: ArgumentParser) -> None:
    add_folder_argument(parser)
    parser.add_argument("--port", type=int, help="the port (default: the first free from 8000)")
    parser.add_argument("--host", default="127.0.0.1", help="the address (default: %(default)s)")
    parser.add_argument("--open", action="store_true", help="open the site in a browser")


def run(args: Namespace) -> None:
    preview.serve(config.find_config(args.folder), args.host, args.port, open_browser=args.open)
