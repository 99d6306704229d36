"""Writes the side paths and the heads that the bot ships with."""

from collections import Counter
from random import Random

import numpy as np
import torch
from torch.nn.functional import cross_entropy, normalize
from tqdm import tqdm

from bot import side_paths
from bot.encoder import encoder
from bot.explaining.questions.classifier import HEADS, TRAITS, speller_for
from bot.explaining.questions.labelled import FACETS, nameless, prompt, setting_of, to_learn
from tuning.located import choices_of
from tuning.model import WIDTH, Model, saved
from tuning.pointer import Pointer

EPOCHS, BATCH, RATE = 4, 64, 2e-3
WORDS_DROPPED, TAGS_DROPPED, SMOOTHING = 0.05, 0.1, 0.05
CHARGE = 0.001
FEW = 80  # the examples of a label with fewer than this are shown twice as often
SAMPLE = 30  # examples of each label, whose mean its row of a head starts from


def plain_examples():
    examples = [each for setting in to_learn().values() for each in setting]
    speller = speller_for(examples, encoder())
    return [each._replace(text=speller.plain(each.text)) for each in examples]


def targets_of(example):
    """Its label for each head that it teaches."""
    every = {setting_of(example.tags): example.label, **{f: example.facet(f) for f in FACETS}}
    return {head: str(label) for head, label in every.items() if label}


def noisy(example, rng):
    words, tags = nameless(example.text).split(), example.tags
    words = [word for word in words if len(words) < 5 or rng.random() > WORDS_DROPPED]
    tags = [tag for tag in tags if len(tags) == 1 or rng.random() > TAGS_DROPPED]
    return prompt(" ".join(words), tags)


def batches(examples, rng):
    """Of texts of about one length, since the padding costs as much as words."""
    lengths = {each: len(encoder().tokens(each.text)) + len(each.tags) for each in examples}
    ordered = sorted(examples, key=lambda each: lengths[each] + 2 * rng.random())
    starts = range(0, len(ordered), BATCH)
    return [ordered[start : start + BATCH] for start in rng.sample(starts, len(starts))]


class Tuning:
    def __init__(self, examples, rng):
        self.model, self.rng = Model(), rng
        self.choices = {each: list(choices_of(each)) for each in examples}
        self.pointer = Pointer([c for each in self.choices.values() for c in each], WIDTH)
        self.labels = self._start_heads(examples)

    def run(self, steps):
        tuned = [*self.model.tuned(), self.pointer.parts.requires_grad_()]
        optimiser = torch.optim.AdamW(tuned, RATE, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min(16 * (step + 1) / len(steps), 1 - step / len(steps))
        )
        for batch in tqdm(steps, mininterval=30):
            optimiser.zero_grad()
            meanings = self.model.meanings([noisy(each, self.rng) for each in batch])
            loss = self._labelling_loss(batch, meanings) + self._pointing_loss(batch, meanings)
            (loss / len(batch)).backward()
            torch.nn.utils.clip_grad_norm_(tuned, 1)
            optimiser.step()
            schedule.step()

    def save(self):
        model, pointer = self.model, self.pointer
        np.savez_compressed(side_paths.WEIGHTS, **{k: saved(v) for k, v in model.paths.items()})
        heads = {
            f"{head} {label}": row
            for head, names in self.labels.items()
            for label, row in zip(names, saved(model.head(head)), strict=True)
        }
        np.savez_compressed(HEADS, **heads)
        np.savez_compressed(TRAITS, names=pointer.names, rows=saved(pointer.rows()))

    @torch.no_grad()
    def _start_heads(self, examples):
        """Returns each head's labels."""
        groups, model = {}, self.model
        for each in self.rng.sample(examples, len(examples)):
            for head, label in targets_of(each).items():
                text = prompt(nameless(each.text), each.tags)
                groups.setdefault(head, {}).setdefault(label, []).append(text)
        for head, labels in groups.items():
            means = torch.stack([model.meanings(each[:SAMPLE]).mean(0) for each in labels.values()])
            model.heads[head] = normalize(means - means.mean(0))
        return {head: list(labels) for head, labels in groups.items()}

    def _labelling_loss(self, batch, meanings):
        targets, total = list(map(targets_of, batch)), 0
        for head, names in self.labels.items():
            if rows := [row for row, each in enumerate(targets) if head in each]:
                odds = meanings[rows] @ self.model.head(head).T
                right = torch.tensor([names.index(targets[row][head]) for row in rows])
                total += cross_entropy(odds, right, label_smoothing=SMOOTHING, reduction="sum")
        return total

    def _pointing_loss(self, batch, meanings):
        """With a charge on all odds, so that a trait has some only if the text speaks of it."""
        every = meanings @ self.pointer.rows().T
        pairs = zip(batch, every, strict=True)
        missed = (self.pointer.loss(odds, c) for each, odds in pairs for c in self.choices[each])
        charges = [CHARGE * (1 if self.choices[each] else 0.1) for each in batch]
        return sum(missed) + every.abs().sum(1) @ torch.tensor(charges)


def tune():
    torch.manual_seed(0)
    examples, rng = plain_examples(), Random(0)
    tuning = Tuning(examples, rng)
    counts = Counter((setting_of(each.tags), each.label) for each in examples)
    examples += [each for each in examples if counts[setting_of(each.tags), each.label] < FEW]
    tuning.run([batch for _ in range(EPOCHS) for batch in batches(examples, rng)])
    tuning.save()


if __name__ == "__main__":
    tune()
