"""From typed words to the question that gets answered."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import RefusalError
from bot.explaining.game_questions.question import Asked
from bot.explaining.questions.classifier import classifier
from bot.explaining.questions.labelled import GAME, WORKSHEETS, read_examples
from bot.explaining.questions.query import Kind, Query
from bot.explaining.questions.reading import completions
from bot.features.explain import pages
from engine.games.pig import HOLD, ROLL
from tests.support.asking import against_the_bot, answer, ask, asked_by, read, topic_of
from tests.support.claims.questions import text_of
from tests.support.oracle import SQUARES

GAMES = {
    "ttt": ("tic-tac-toe", "perfect", (0, 1)),  # XXO/.O./..., and O threatens bottom-left
    "lost": ("tic-tac-toe", "perfect", (0, 1, 3)),
    "fork": ("tic-tac-toe", "perfect", (0, 8)),  # XO./.O./..X
    "c4": ("connect-four", "medium", (4, 4, 3)),  # 444435
    "c4 lost": ("connect-four", "medium", (1, 1, 7, 7, 7, 7)),
    "pig": ("pig", "perfect", (ROLL, HOLD, ROLL)),
    "phantom": ("phantom", "hard", (0,)),
}


@cache
def game(name):
    kind, level, moves = GAMES[name]
    now = against_the_bot(kind, level, ())
    for count in range(1, len(moves) + 1):
        now = now if now.is_over else against_the_bot(kind, level, moves[:count], seed=3)
    return now


def questions(now, words, last=None):
    return [each.question for each in read(now, words, last).answers]


@pytest.mark.parametrize(
    ("name", "words", "question"),
    [
        ("ttt", "why did you make that move?", "Why did you play top-right on move 4?"),
        ("ttt", "Why did u blcok me", "Why did you play top-right on move 4?"),
        ("ttt", "why did you take the center?", "Why did you play centre on move 2?"),
        ("ttt", "why not lower right?", "Why did you not play bottom-right on move 4?"),
        ("ttt", "why top-right and not bottom left", "Why did you not play bottom-left on move 4?"),
        ("ttt", "what happens if I don't block?", "What if I do not block next?"),
        ("ttt", "what if I played middle left next?", "What if I play middle-left next?"),
        ("ttt", "what if I had played (2,2)?", "What if I had played bottom-right on move 3?"),
        ("ttt", "what if I had played the centre?", "What if I had played centre on move 1?"),
        ("ttt", "what will you do if I play the left edge?", "What if I play middle-left next?"),
        ("ttt", "is the bottom left corner a good move?", "What if I play bottom-left next?"),
        (
            "ttt",
            "what if i go bottom left and you go bottom right",
            "What if I play bottom-left next, then you play bottom-right?",
        ),
        ("ttt", "whats ur plan", "What is the plan from here?"),
        ("ttt", "why is the score 0", "What does a score of 0 mean on move 4?"),
        ("ttt", "what does -4 mean", "What does a score of −4 mean on move 4?"),
        ("ttt", "was my second move a mistake?", "Was my move 3, top-middle, a good one?"),
        ("ttt", "was move 2 a mistake?", "Was your move 2, centre, a good one?"),
        ("ttt", "who was winning after move 2?", "Who is winning before move 3?"),
        (
            "ttt",
            "dont tell me the move just give me a clue",
            "Can I have a clue, without the move?",
        ),
        ("ttt", "what would depth 2 minimax play here", "What would minimax at depth 2 play now?"),
        ("ttt", "what is a fork?", "What does “fork” mean?"),
        ("fork", "why an edge and not a corner??", "Why did you not play a corner on move 4?"),
        ("lost", "what if i blocked bottom left", "What if I had played bottom-left on move 5?"),
        (
            "lost",
            "if i had played bottom left at the end would i survive",
            "What if I had played bottom-left on move 5?",
        ),
        ("ttt", "would minimax pick the same move", "What would minimax play on move 4?"),
        ("lost", "where did i mess up", "Where did I go wrong?"),
        (
            "lost",
            "what should you have played after my top left",
            "What should you have played on move 2?",
        ),
        (
            "lost",
            "what would minimax have played as X on the second move",
            "What would minimax play on move 3?",
        ),
        ("c4", "why did you go 4 the second time", "Why did you play column 4 on move 4?"),
        (
            "c4",
            "what if i had played 5 last turn instead of 3",
            "What if I had played column 5 on move 5?",
        ),
        (
            "lost",
            "what should i have played instead of top middle",
            "What should I have played on move 3?",
        ),
        ("lost", "how did you win so fast", "How was the game won?"),
        ("c4", "why is column 1 bad for me", "What if I play column 1 next?"),
        (
            "pig",
            "i rolled twice without a 1 so a 1 is more likely now right?",
            "Do earlier rolls change the next one?",
        ),
        ("c4", "why not on top of mine", "Why did you not play column 3 on move 6?"),
        ("c4", "what if i go on top of your last piece", "What if I play column 5 next?"),
        ("c4", "why did you put it on my 4", "Why did you play column 4 on move 4?"),
        (
            "c4",
            "what if i answered your first move with 3",
            "What if I had played column 3 on move 3?",
        ),
        ("c4", "is my bottom row dead", "Is a line in row 1 still open to me?"),
        ("c4", "were my last two moves bad", "How good were my last 2 moves?"),
        ("c4", "what did you just play", "Which moves did you make?"),
        ("c4", "what was your second choice", "What was the second-best move on move 6?"),
        (
            "c4",
            "what does the minus in the score mean",
            "What does the sign of a score mean on move 6?",
        ),
        ("c4 lost", "could i have won faster", "Did I miss a win, or a faster one?"),
        ("ttt", "what if i take the opposite corner", "What if I play bottom-right next?"),
        ("ttt", "what if i block the diagonal", "What if I play bottom-left next?"),
        ("ttt", "can i ignore the diagonal and go middle left", "What if I play middle-left next?"),
        (
            "ttt",
            "when i started in the corner why did u take the middle",
            "Why did you play centre on move 2?",
        ),
        (
            "ttt",
            "what should i have played after your centre",
            "What should I have played on move 3?",
        ),
        (
            "ttt",
            "x bottom left, o middle left, then what",
            "What if I play bottom-left next, then you play middle-left?",
        ),
        ("ttt", "i have two on top, is bottom left any good", "What if I play bottom-left next?"),
        ("ttt", "whats a ply again? it keeps coming up in past papers", "What does “ply” mean?"),
        (
            "lost",
            "would depth 4 have saved me",
            "What would a search at depth 4 play at my worst move?",
        ),
        (
            "phantom",
            "i have the top corner, whats the chance ur in the middle",
            "How likely is it that centre is taken now?",
        ),
        ("lost", "why did i win", "How was the game won?"),
        (
            "c4",
            "what if i play 3 then 3 again",
            "What if I play column 3 next, then I play column 3?",
        ),
        (
            "phantom",
            "why doesnt normal minimax work here",
            "Why does plain minimax not suit this game?",
        ),
        (
            "pig",
            "why doesnt normal minimax work here",
            "Why does plain minimax not suit this game?",
        ),
        (
            "lost",
            "what should you have answered to the top left",
            "What should you have played on move 2?",
        ),
        ("ttt", "can i make a fork anywhere", "Can I make a fork now?"),
        (
            "ttt",
            "what happens after bottom left, middle left",
            "What if I play bottom-left next, then you play middle-left?",
        ),
        ("ttt", "you blocked my top row, was that forced?", "Was your move 4, top-right, forced?"),
        (
            "ttt",
            "was bottom right a block on move 4",
            "Would bottom-right on move 4 have been a block?",
        ),
        ("c4", "why do you keep playing 4", "Why do you keep playing column 4?"),
        (
            "c4 lost",
            "would hard have played this game any differently",
            "Where would the hard level have played differently from you?",
        ),
        ("c4", "why did you sit on my first disc", "Why did you play column 4 on move 2?"),
        ("lost", "was i one move from winning", "Was anyone ever one move from winning?"),
        ("c4", "why 5", "Why did you play column 5 on move 6?"),
        ("c4", "should i go 3 or 4", "Which is better for me now: column 3 or column 4?"),
        ("c4", "is it safe to play in the middle", "What if I play column 4 next?"),
        ("c4", "which columns lose for me", "Which moves lose for me now?"),
        ("c4", "were you blocking my 3 in a row", "Was your move 6, column 5, a block?"),
        (
            "c4",
            "why not the second column from the right",
            "Why did you not play column 6 on move 6?",
        ),
        (
            "pig",
            "whats the chance of rolling a 1 in 3 rolls",
            "What is the chance of a 1 in 3 rolls?",
        ),
        ("pig", "isnt hold at 20 the best strategy", "Is holding at 20 the best strategy?"),
        (
            "phantom",
            "whats the probability you have bottom right",
            "How likely is it that bottom-right is taken now?",
        ),
        ("phantom", "can you see my moves? are u cheating", "Can you cheat?"),
        ("ttt", "is the centre the right move", "What if I play centre next?"),
        ("pig", "what happens if i get a 1, do i lose my 10 too", "When are my points safe?"),
        ("ttt", "wat if i go bottom rite", "What if I play bottom-right next?"),
        ("ttt", "what if i go left of the middle", "What if I play middle-left next?"),
        ("ttt", "can i take that back", "Can I undo a move?"),
        ("ttt", "what are the dots and slashes for", "How do I read the position's code?"),
        ("c4", "do you cache positions", "Do you use a transposition table?"),
        ("c4", "did my 3 set you up", "Was my move 5, column 3, a good one?"),
        ("c4", "what if i go on top of the tallest pile", "What if I play column 4 next?"),
        ("c4", "how many lines do we each have open", "Which lines are still open to each player?"),
        ("c4", "what if i go on top of my leftmost x", "What if I play column 3 next?"),
        ("c4 lost", "what would you have played if you were me", "What should I have played?"),
        ("c4 lost", "any tips for next time", "What can I learn from this game?"),
        (
            "pig",
            "odds of getting thirty in one turn",
            "What is the chance of reaching 30 in one turn?",
        ),
    ],
)
def test_a_question_is_read_with_its_move_and_position(name, words, question):
    assert questions(game(name), words) == [question]


@pytest.mark.parametrize("name", ["ttt", "c4 lost", "pig", "phantom"])
def test_time_is_spoken_of_first_if_it_was_asked_about_and_otherwise_not(name):
    now = game(name)
    (heading,) = questions(now, "how long were you thinking for")
    assert heading.startswith("How long d")
    assert questions(now, heading) == [heading]
    lines = text_of(ask(now, heading)).splitlines()
    assert lines[1].startswith("**I keep no record of how long a search took.**")
    assert "how long" not in text_of(ask(now, "how many nodes did you look at"))


def test_a_pig_total_picks_the_decision_made_at_it():
    now = game("pig")
    for ply in now.line.decisions(now.bot)[1:-1]:
        total = now.line.states[ply].turn_total
        (reading,) = read(now, f"why didn't you hold at {total}?").answers
        assert asked_by(now, reading.link).subject.state.turn_total == total
    assert now.line.decisions(now.bot)[1:-1]
    with pytest.raises(RefusalError, match="49"):
        read(now, "why didn't you hold at 49?")


def test_a_turn_of_pig_is_all_of_its_rolls():
    now = game("pig")
    own = now.line.decisions(now.bot)
    total = now.line.states[own[2]].turn_total
    (reading,) = read(now, f"why did you roll at {total} on your first turn").answers
    assert asked_by(now, reading.link).subject == now.at(own[2])
    (reading,) = read(now, f"why did you keep rolling past {total - 1}").answers
    assert asked_by(now, reading.link).subject == now.at(own[2])


def test_a_total_that_was_had_on_another_turn_is_not_denied():
    now = game("pig")
    total = now.line.states[now.line.decisions(now.bot)[2]].turn_total
    assert not read(now, f"why did you roll at {total} on your first move").answers


@pytest.mark.parametrize("name", ["ttt", "c4 lost", "phantom"])
def test_offers_differ_and_suit_the_game(name):
    now = game(name)
    for example in Random(3).sample(read_examples(), 150):
        with suppress(RefusalError):
            understood = read(now, example.text)
            offers = [] if understood.answers else [each.question for each in understood.others]
            assert len(set(offers)) == len(offers)
            assert "When is it best to hold?" not in offers


def test_a_second_question_is_kept_for_after_the_first():
    both = read(game("ttt"), "why did u go top right and what should i do now")
    assert both.answers[0].question == "Why did you play top-right on move 4?"
    assert questions(game("ttt"), both.rest) == ["What should I play now?"]


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("what would minimax play there", "What would minimax play on move 2?"),
        ("what about top right", "What if you had played top-right on move 2?"),
        (
            "bottom middle or bottom left which is better",
            "Which is better for me now: bottom-middle or bottom-left?",
        ),
        ("how many nodes did you search just now", "How many positions are searched on move 4?"),
        ("is there a fork for me anywhere", "Can I make a fork now?"),
    ],
)
def test_a_question_stays_on_the_move_last_talked_of_unless_it_says_otherwise(words, question):
    now = game("ttt")
    assert questions(now, words, Asked(now.at(1), Query(Kind.WHY))) == [question]


def test_a_number_that_can_be_counted_two_ways_is_asked_about():
    unsure = read(game("ttt"), "what if I play square 6 next?")
    assert not unsure.answers
    assert [each.question for each in unsure.others[:2]] == [
        "What if I play middle-right next?",
        "What if I play bottom-left next?",
    ]


@pytest.mark.parametrize(
    ("words", "kind", "length"),
    [
        ("and then?", Kind.THEN, ""),
        ("why?", Kind.WHAT_IF, "details"),
        ("simpler", Kind.WHAT_IF, "simple"),
    ],
)
def test_a_follow_up_keeps_the_last_query(words, kind, length):
    now = game("ttt")
    (reading,) = read(now, words, Asked(now, Query(Kind.WHAT_IF, ((8,),)))).answers
    query = asked_by(now, reading.link).query
    assert (query.kind, query.moves, query.length) == (kind, ((8,),), length)


@pytest.mark.parametrize(
    "words",
    ["why is the sky blue?", "why did the chicken cross the road", "@everyone **hi**", "?", "4"],
)
def test_off_topic_text_is_not_answered(words):
    with suppress(RefusalError):
        assert not read(game("ttt"), words).answers


@pytest.mark.parametrize("setting", (GAME, *WORKSHEETS))
def test_no_example_is_filed_under_two_kinds(setting):
    kinds = {}
    for text, kind, tags, _ in read_examples(setting):
        key = classifier().speller.plain(text).strip("?!. "), tags
        assert kinds.setdefault(key, kind) == kind, text


def reads_as_itself(now, question):
    with suppress(RefusalError):
        return questions(now, question) == [question]


@pytest.mark.parametrize("name", GAMES)
def test_what_autocomplete_offers_reads_back_as_itself(name):
    """It is sent as text, so a choice that read as another question would answer that one."""
    now, rng = game(name), Random(1)
    typed = ["", *(text for text, *_ in rng.sample(read_examples(), 150))]
    offered = {each for text in typed for each in completions(text, topic_of(now), classifier())}
    assert len(offered) > 20
    misread = [each for each in offered if not reads_as_itself(now, each)]
    assert not misread, misread


@settings(max_examples=250)
@given(
    st.sampled_from([*GAMES]), st.sampled_from([*Kind]), st.sampled_from(read_examples()), st.data()
)
def test_any_words_taken_as_any_kind_get_a_card_or_a_reason(name, kind, example, data):
    now = game(name)
    kind = data.draw(st.sampled_from([kind, example.label]))
    no_query = Kind.TERM, Kind.UNANSWERED, Kind.OFF_TOPIC
    kind = next(each for each in (kind, example.label, Kind.WHY) if each not in no_query)
    with suppress(RefusalError):
        topic, text = topic_of(now), classifier().speller.plain(example.text)
        readings = topic.readings(kind, text, classifier().guess(text, topic.tags))
        subject, query, _ = asked_by(now, data.draw(st.sampled_from(readings)).link)
        query = query._replace(length=data.draw(st.sampled_from(["", "details", "simple"])))
        heading, _, lead = answer(subject, query).blocks[0].partition("\n")
        assert heading.startswith("-# ")
        assert query.length == "details" or 0 < len(lead.split()) <= 60
        assert pages.query_of(subject, query.page()) == query


@pytest.mark.parametrize("name", ["ttt", "lost", "c4", "c4 lost"])
def test_a_heading_gives_the_number_the_player_and_the_move_of_its_turn(name):
    now = game(name)
    for number, action in enumerate(now.line.actions, 1):
        move = f"column {action}" if "c4" in name else list(SQUARES)[action]
        who, whose = ("I", "my") if number % 2 else ("you", "your")
        for words, heading in {
            f"why was move {number} played": f"Why did {who} play {move} on move {number}?",
            f"was move {number} any good": f"Was {whose} move {number}, {move}, a good one?",
        }.items():
            understood = read(now, words)
            assert understood.answers, (words, understood.others)
            (reading,) = understood.answers
            shown = answer(*asked_by(now, reading.link)[:2]).blocks[0]
            assert shown.partition(" · ")[0] == f"-# {heading}"


def test_no_reading_of_a_live_phantom_game_depends_on_the_hidden_marks():
    games = [against_the_bot("phantom", "hard", (0,), seed) for seed in range(8)]
    assert len({now.state.board() for now in games}) > 1

    def offered(now, text):
        with suppress(RefusalError):
            return [(e.question, e.link) for part in read(now, text)[:2] for e in part]

    for text, *_ in Random(2).sample(read_examples(), 80):
        first, *others = (offered(now, text) for now in games)
        assert all(each == first for each in others), text
