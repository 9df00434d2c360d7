from hypothesis import given
from hypothesis import strategies as st

from uno_brl.speech.phrases import phrases

PIECES = st.sampled_from(["[", " ", ". ", ", ", "\n", "word", "x" * 150]) | st.characters()


@given(st.lists(PIECES, max_size=40).map("".join))
def test_phrases_are_short_and_plain_and_lose_nothing(text):
    found = phrases(text)
    for phrase in found:
        assert 0 < len(phrase) <= 160 and phrase.isprintable() and "[[" not in phrase
    kept = "".join(char for char in text if char.isprintable())
    assert "".join(found).replace(" ", "") == kept.replace(" ", "")


def test_a_short_text_is_one_phrase():
    assert phrases("Bo: red 5.\nYour turn.") == ["Bo: red 5. Your turn."]


def test_a_long_text_is_cut_where_a_reader_would_pause():
    sentence, clause, words = "word " * 20 + "end.", "word " * 20 + "and,", "word " * 20 + "stop"
    assert phrases(f"{sentence} {clause} {words}") == [sentence, clause, words]
