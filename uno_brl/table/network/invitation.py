"""What a host keeps beside the record, so that the same table can open again."""

import json
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path

from uno_brl.record import RecordError
from uno_brl.record.files import replace_file
from uno_brl.table.network.protocol import DEFAULT_PORT
from uno_brl.table.network.sealing import ID_BYTES

FORMAT = 1


def new_code() -> str:
    """Digits, which need no spelling out and no shared language."""
    digits = f"{secrets.randbelow(10**6):06}"
    return f"{digits[:3]}-{digits[3:]}"


@dataclass(slots=True)
class Invitation:
    table: str = field(default_factory=lambda: secrets.token_hex(ID_BYTES))
    code: str = field(default_factory=new_code)
    listen: str = ""
    """Empty for every address."""
    port: int = DEFAULT_PORT
    keys: dict[int, str] = field(default_factory=dict)
    """The key of each seat that has been filled; empty once the host opens it to anyone."""
    stand_ins: list[int] = field(default_factory=list)
    """The seats that bots are playing for their guests."""


def path_beside(record: Path) -> Path:
    return record.with_name(record.name + ".table")


def load(path: Path) -> Invitation:
    """A new one if there is no such file."""
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] != FORMAT or len(bytes.fromhex(saved["table"])) != ID_BYTES:
            raise ValueError
        keys = {int(seat): bytes.fromhex(key).hex() for seat, key in saved["keys"].items()}
        code, listen, port = str(saved["code"]), str(saved["listen"]), int(saved["port"])
        stand_ins = list(map(int, saved["stand_ins"]))
    except FileNotFoundError:
        return Invitation()
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        message = f"{path.name} cannot be read; remove it, and have the guests join afresh"
        raise RecordError(None, message) from None
    return Invitation(saved["table"], code, listen, port, keys, stand_ins)


def save(invitation: Invitation, path: Path) -> None:
    text = json.dumps({"format": FORMAT, **asdict(invitation)}, indent=1)
    replace_file(path, text + "\n", new_mode=0o600).close()
