"""A table over the network: the host keeps the only game, and guests are sent their seat's view."""
