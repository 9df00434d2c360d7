"""All that a player reads or hears, in a terse form for Braille and a spoken one.

Verbs after a name are in the past tense or end in -ing, so that they also fit the name "You".
"""
