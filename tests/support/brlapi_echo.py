"""The least a BrlAPI client can do: write a new line for each routing key.

Run by a Python that has brlapi. It shows "0", then "1" after the first press, and so on.
"""

import itertools

import brlapi

connection = brlapi.Connection()
connection.enterTtyModeWithPath([])
for presses in itertools.count():
    connection.writeText(str(presses))
    while connection.readKey() & brlapi.KEY_CMD_BLK_MASK != brlapi.KEY_CMD_ROUTE:
        pass
