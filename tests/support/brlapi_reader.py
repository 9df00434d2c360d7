"""A second BrlAPI client, standing in for Orca or for xbrlapi. Run by a Python that has brlapi.

Its arguments are its tty path. It takes one order a line, and prints "ok" after each:
`show TEXT`, `priority N`, `focus N`, or `keys`, which puts the codes it has had before the "ok".
"""

import sys

import brlapi

connection = brlapi.Connection()
connection.enterTtyModeWithPath([int(step) for step in sys.argv[1:]])
for line in sys.stdin:
    verb, _, value = line.rstrip("\n").partition(" ")
    if verb == "show":
        connection.writeText(value)
    elif verb == "priority":
        connection.setParameter(brlapi.PARAM_CLIENT_PRIORITY, 0, brlapi.PARAMF_LOCAL, int(value))
    elif verb == "focus":
        connection.ignoreAllKeys()
        connection.setFocus(int(value))
    elif verb == "keys":
        print(*iter(lambda: connection.readKey(False), None), end=" ")
    connection.getParameter(brlapi.PARAM_DEVICE_ONLINE, 0, brlapi.PARAMF_GLOBAL)  # a round trip
    print("ok", flush=True)
