"""What the classifier learns from its examples."""

from bot import disk_cache
from bot.encoder import encoder
from bot.explaining.game_questions.game_topic import GameTopic
from bot.explaining.notes import notes
from bot.explaining.questions.classifier import Classifier, classifier
from bot.explaining.questions.labelled import FACETS, GAME, Example, read_examples
from bot.explaining.questions.query import Kind, parts_of
from bot.games import GAMES
from tuning.located import timelines


def likeliest(chances):
    return max(chances, key=chances.get)


def test_a_new_line_takes_effect_with_no_tuning(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "FOLDER", tmp_path)
    text, tags = "who is winning this one then", ("pig", "live")
    assert likeliest(classifier().guess(text, tags).labels) is Kind.STANDING
    examples = [*read_examples()[::20], Example("Who is winning this one then?", Kind.STATUS, tags)]
    guess = Classifier(encoder(), {GAME: examples}).guess(text, tags)
    assert likeliest(guess.labels) is Kind.STATUS


def test_every_word_in_a_lines_brackets_is_a_game_a_stage_a_facet_or_a_place():
    games = {"tic-tac-toe", "connect-four", "pig", "phantom"}
    for each in read_examples():
        assert not each.tags or (each.tags[0] in games and each.tags[1] in ("live", "over")), each
        words = [word for word in each.about if not word[0].isdigit()]
        assert len(words) == sum(bool(each.facet(name)) for name in FACETS), each


def test_each_aspect_has_both_examples_and_an_answer():
    learnt = {parts_of(each.label) for each in read_examples()}
    computed = {key for game in GAMES.values() for key in game.explainer.aspects}
    written = {(Kind[kind.upper()], name) for kind, names in notes().items() for name in names}
    assert {each for each in learnt if each[1]} == computed | written


def test_a_line_that_points_into_a_game_fits_that_game():
    for each in read_examples():
        for place in (word for word in each.about if ":" in word):
            key, number = place.split(":")
            game = timelines()[key]
            assert GameTopic(game).tags == each.tags, each
            turn = game.turns[int(number) - 1]
            assert each.facet("when") == ("now", "last", "earlier")[min(turn.back, 2)], each
