"""Options that several commands share."""

from argparse import ArgumentParser, Namespace

from uno_brl.cli.errors import UsageError
from uno_brl.engine import Rules
from uno_brl.engine.rules import HOUSE_RULES, rule_values


def add_rule_options(parser: ArgumentParser) -> None:
    house_rules = ", ".join(f"{name}={rule_values(name)[1]}" for name in HOUSE_RULES)
    parser.add_argument("--target", metavar="POINTS", help="the score that ends a game (500)")
    parser.add_argument("--scoring", metavar="WAY", help="winner (the default) or lowest")
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a house rule: {house_rules}; may be repeated",
    )


def rules_from(args: Namespace) -> Rules:
    given = [
        (f"--{name} {value}", name, value)
        for name in ("target", "scoring")
        if (value := getattr(args, name)) is not None
    ]
    for rule in args.rule:
        name, equals, value = rule.partition("=")
        if not equals:
            raise UsageError(f"--rule {rule}: write it as NAME=VALUE, such as stack=on")
        given.append((f"--rule {rule}", name, value))
    rules = Rules()
    for flag, name, value in given:
        try:
            rules = rules.with_value(name.strip().lower(), value.strip().lower())
        except ValueError as error:
            raise UsageError(f"{flag}: {error}") from None
    return rules
