import os
import subprocess
import sys
from pathlib import Path

import pytest

from uno_brl_drivers.display import DisplayError
from uno_brl_drivers.serial.udev import RULES_NAME, install_rules, rules_installed, rules_text
from uno_brl_drivers.serial.usb_ids import USB_IDS

OTHER_IDS = [
    ("2341", "0043"),  # Arduino Uno
    ("1a86", "7523"),  # its clones
    ("0403", "6001"),
    ("10c4", "ea60"),
    ("0483", "5740"),
    ("1c71", "fe70"),  # one display's vendor with another's product
]

# "udevadm test" makes links and records, so it gets a /dev, a /run and a rules folder of its own.
IN_A_NAMESPACE = """
mkdir dev
mount -t tmpfs none dev
mkdir dev/pts
mount -t devpts -o newinstance,ptmxmode=666 none dev/pts
ln -s pts/ptmx dev/ptmx
for node in null urandom; do touch dev/$node; mount --bind /dev/$node dev/$node; done
mount -n --rbind dev /dev
mount -n -t tmpfs none /run
mount -n --bind rules /etc/udev/rules.d
umockdev-run -d device -- udevadm test --action="$1" "$2"
"""


@pytest.fixture
def udev_test(tmp_path):
    """What the real udev would do with a USB device's node, given our rules and its own."""

    def run(vendor, product, subsystem="tty", action="add"):
        name = {"tty": "ttyACM0", "hidraw": "hidraw0"}[subsystem]
        node = f"/devices/usb1/1-1/1-1:1.0/{subsystem}/{name}"
        (tmp_path / "device").write_text(
            f"P: {node}\nN: {name}\nE: SUBSYSTEM={subsystem}\nE: DEVNAME=/dev/{name}\n"
            "E: MAJOR=166\nE: MINOR=0\nA: dev=166:0\n\n"
            "P: /devices/usb1/1-1\nE: SUBSYSTEM=usb\n"
            f"A: idVendor={vendor}\nA: idProduct={product}\n"
        )
        (tmp_path / "rules").mkdir()
        (tmp_path / "rules" / RULES_NAME).write_text(rules_text())
        unshare = ["unshare", "--map-root-user", "--mount"]
        said = subprocess.run(
            [*unshare, "sh", "-ec", IN_A_NAMESPACE, "sh", action, f"/sys{node}"],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ).stdout
        # It exits with 0 even when a rule is broken.
        assert f"Reading rules file: /etc/udev/rules.d/{RULES_NAME}" in said, said
        assert f"DEVNAME=/dev/{name}" in said, said
        assert not [line for line in said.splitlines() if line.startswith("/etc/udev/rules.d/")]
        return said

    return run


@pytest.mark.parametrize(("vendor", "product"), USB_IDS)
def test_a_display_is_given_to_the_seat_and_kept_from_modem_manager(udev_test, vendor, product):
    said = udev_test(vendor, product)
    assert "run: 'uaccess'" in said
    assert "ID_MM_DEVICE_IGNORE=1" in said


@pytest.mark.parametrize(
    "device",
    [*OTHER_IDS, ("1c71", "c005", "hidraw"), ("1c71", "c005", "tty", "remove")],
    ids=":".join,
)
def test_nothing_else_is_touched(udev_test, device):
    said = udev_test(*device)
    assert "run: 'uaccess'" not in said
    assert "ID_MM_DEVICE_IGNORE" not in said


def test_the_file_in_the_repository_is_what_the_package_prints():
    path = Path(__file__).parents[2] / "udev" / RULES_NAME
    assert path.read_text() == rules_text(), f"run: uno-brl udev > udev/{RULES_NAME}"


@pytest.fixture
def udevadm(tmp_path, monkeypatch):
    """A stand-in that notes its arguments in `udevadm.log`, so the machine's udev is left alone."""
    program = tmp_path / "bin/udevadm"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$@" >> "$0.log"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    return program


def test_installing_writes_a_readable_file_and_reloads(tmp_path, udevadm):
    folder = tmp_path / "rules.d"
    umask = os.umask(0o077)
    try:
        path = install_rules(folder)
    finally:
        os.umask(umask)
    assert list(folder.iterdir()) == [path]
    assert (path.read_text(), path.stat().st_mode & 0o777) == (rules_text(), 0o644)
    assert udevadm.with_suffix(".log").read_text().splitlines() == [
        "control --reload",
        "trigger --action=change --subsystem-match=tty",
    ]


def test_rules_count_as_installed_only_if_the_file_that_udev_reads_is_current(tmp_path, udevadm):
    folders = etc, lib = tmp_path / "etc", tmp_path / "lib"
    assert not rules_installed(folders)
    install_rules(lib)
    assert rules_installed(folders)
    etc.mkdir()
    (etc / RULES_NAME).write_bytes(b"# older \xff\n")
    assert not rules_installed(folders)
    install_rules(etc)
    assert rules_installed(folders)


@pytest.mark.parametrize("is_missing", [True, False])
def test_a_failed_reload_keeps_the_file_and_says_so(tmp_path, udevadm, is_missing):
    udevadm.write_text("#!/bin/sh\nexit 1\n")
    if is_missing:
        udevadm.unlink()
    with pytest.raises(DisplayError, match="is written, but udev did not reload: restart"):
        install_rules(tmp_path)
    assert rules_installed([tmp_path])


def test_a_file_that_cannot_be_written_leaves_no_draft(tmp_path, udevadm):
    in_the_way = tmp_path / "rules.d" / RULES_NAME
    in_the_way.mkdir(parents=True)
    with pytest.raises(DisplayError, match="cannot be written"):
        install_rules(in_the_way.parent)
    assert list(in_the_way.parent.iterdir()) == [in_the_way]


def test_without_root_the_cure_is_sudo(tmp_path):
    tmp_path.chmod(0o555)
    code = "import pathlib, uno_brl_drivers.serial.udev as u; u.install_rules(pathlib.Path.cwd())"
    # In a user namespace of its own, even root is held to a folder's mode.
    command = ["unshare", "--user", "env", "PATH=", sys.executable, "-c", code]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    assert f"DisplayError: Only root can write {tmp_path / RULES_NAME}: run sudo" in said
