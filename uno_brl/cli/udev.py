"""``uno-brl udev``: the rules that give the person at the seat their display's port."""

from argparse import ArgumentParser, Namespace

from uno_brl.cli.errors import Failure
from uno_brl_drivers.display import DisplayError
from uno_brl_drivers.serial import udev


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--install", action="store_true", help="install them; needs root")


def run(args: Namespace) -> int:
    if not args.install:
        print(udev.rules_text(), end="")
        return 0
    try:
        print(f"Installed {udev.install_rules()}")
    except DisplayError as error:
        raise Failure(str(error)) from None
    return 0
