"""The sentence encoder, with and without its tuning."""

from random import Random

import numpy as np
import onnxruntime
import pytest

from bot import disk_cache
from bot.encoder import Encoder, encoder, model_files
from bot.explaining.questions.labelled import prompt, read_examples

TEXTS = ["why did you block me", "is greedy search optimal?", "é" * 40]


@pytest.mark.parametrize("text", TEXTS)
def test_untuned_it_is_the_hubs_own_model(text):
    ids = np.array([encoder().tokens(text)])
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    mean = onnxruntime.InferenceSession(model_files(None)[1]).run(None, inputs)[0][0].mean(axis=0)
    assert encoder().encode(text) @ mean / np.linalg.norm(mean) > 0.999


def test_tuned_it_goes_by_the_kind_of_question_and_not_by_its_subject():
    examples = Random(0).sample([each for each in read_examples() if each.tags], 400)
    labels = np.array([each.label for each in examples])

    def nearest_is_of_its_kind(tuned):
        texts = (prompt(each.text, each.tags) for each in examples)
        meanings = np.array([encoder().encode(text, tuned=tuned) for text in texts])
        likeness = meanings @ meanings.T - 2 * np.eye(len(examples))
        return np.mean(labels[likeness.argmax(axis=1)] == labels)

    assert nearest_is_of_its_kind(True) > 1.5 * nearest_is_of_its_kind(False)


def test_it_works_where_nothing_can_be_kept(tmp_path, monkeypatch):
    expected = encoder().encode(TEXTS[0], tuned=True)
    (tmp_path / "file").touch()
    monkeypatch.setattr(disk_cache, "FOLDER", tmp_path / "file" / "cache")
    assert Encoder(*model_files(None)).encode(TEXTS[0], tuned=True) == pytest.approx(expected)


def test_what_is_kept_is_computed_again_when_it_is_outdated_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "FOLDER", tmp_path / "cache")
    source, counter = tmp_path / "source", iter(range(9))

    def kept(text, inputs):
        source.write_text(text)
        return int(disk_cache.cached_arrays("n", [source], inputs, lambda: [next(counter)])[0])

    assert [kept("a", 1), kept("a", 1), kept("b", 1), kept("b", 2), kept("b", 2)] == [0, 0, 1, 2, 2]
    assert len(list((tmp_path / "cache").iterdir())) == 1
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert [kept("b", 2), kept("b", 2)] == [3, 3]
