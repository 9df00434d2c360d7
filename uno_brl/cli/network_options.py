"""The options of both ``host`` and ``join``."""

from argparse import ArgumentParser, Namespace

from uno_brl.cli.errors import UsageError
from uno_brl.table.network.addresses import parse_port
from uno_brl.table.network.protocol import DEFAULT_PORT
from uno_brl.table.network.sealing import code_password

_LONGEST_CODE = 40


def add_network_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", help=f"the table's port ({DEFAULT_PORT})")
    parser.add_argument("--code", help="the table's code")
    parser.add_argument("--name", help="your name at the table")


def port_from(args: Namespace, lowest: int = 1) -> int | None:
    try:
        return None if args.port is None else parse_port(args.port, lowest)
    except ValueError as error:
        raise UsageError(f"--port {args.port}: {error}") from None


def check_code(args: Namespace) -> None:
    code = args.code
    if code is not None and not (
        code.isprintable() and code_password(code) and len(code) <= _LONGEST_CODE
    ):
        raise UsageError(f"--code: a code is 1 to {_LONGEST_CODE} letters and digits")
