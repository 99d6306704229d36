"""What the classifier learns from its examples."""

import pytest

from bot import disk_cache
from bot.encoder import encoder
from bot.explaining.questions.classifier import TUNED_FACETS, Classifier, classifier
from bot.explaining.questions.labelled import FACETS, GAME, Example, read_examples
from bot.explaining.questions.query import Kind


def likeliest(chances):
    return max(chances, key=chances.get)


def test_a_new_line_takes_effect_with_no_tuning(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "FOLDER", tmp_path)
    text, tags = "who is winning this one then", ("pig", "live")
    assert likeliest(classifier().guess(text, tags).labels) is Kind.STANDING
    examples = [*read_examples()[::20], Example("Who is winning this one then?", Kind.STATUS, tags)]
    guess = Classifier(encoder(), {GAME: examples}).guess(text, tags)
    assert likeliest(guess.labels) is Kind.STATUS


@pytest.mark.parametrize(
    ("game", "text", "traits"),
    [
        ("connect-four", "why did you plonk one on top of mine early on", "your earlier on-theirs"),
        ("tic-tac-toe", "was my second go in the corner silly", "my second corner"),
        ("pig", "was it dumb of me to bank so little", "my hold low"),
    ],
)
def test_a_described_move_has_the_traits_that_its_words_give(game, text, traits):
    guess = classifier().guess(text, (game, "over"))
    for trait in traits.split():
        is_a_chance = any(trait in FACETS[name] for name in TUNED_FACETS)
        assert guess.traits[trait] > (0.5 if is_a_chance else 1), trait


def test_every_word_in_a_lines_brackets_is_a_game_a_stage_or_one_trait_of_a_facet():
    games = {"tic-tac-toe", "connect-four", "pig", "phantom"}
    for each in read_examples():
        assert not each.tags or (each.tags[0] in games and each.tags[1] in ("live", "over")), each
        assert len(each.traits) == sum(bool(each.facet(name)) for name in FACETS), each
