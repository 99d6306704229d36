"""Writes the side paths and the heads that the bot ships with."""

from random import Random

import numpy as np
import torch
from torch.nn.functional import cross_entropy, normalize
from tqdm import tqdm

from bot import side_paths
from bot.encoder import encoder
from bot.explaining.questions.classifier import HEADS, TUNED_FACETS
from bot.explaining.questions.labelled import (
    SETTINGS,
    nameless,
    prompt,
    setting_of,
    to_learn,
)
from bot.explaining.questions.spelling import Speller
from tuning.model import Model, saved

EPOCHS, BATCH, RATE = 4, 64, 2e-3
WORDS_DROPPED, TAGS_DROPPED, SMOOTHING = 0.05, 0.1, 0.05
SAMPLE = 30  # examples of each label, whose mean its row of a head starts from


def plain_examples():
    examples = [each for setting in SETTINGS for each in to_learn(setting)]
    speller = Speller((each.text for each in examples), encoder().has_word)
    return [each._replace(text=nameless(speller.plain(each.text))) for each in examples]


def targets_of(example):
    """Its label for each head that it teaches."""
    every = {setting_of(example.tags): example.label, **{f: example.facet(f) for f in TUNED_FACETS}}
    return {head: str(label) for head, label in every.items() if label}


def noisy(example, rng):
    words, tags = example.text.split(), example.tags
    words = [word for word in words if len(words) < 5 or rng.random() > WORDS_DROPPED]
    tags = [tag for tag in tags if len(tags) == 1 or rng.random() > TAGS_DROPPED]
    return prompt(" ".join(words), tags)


def batches(examples, rng):
    """Of texts of about one length, since the padding costs as much as words."""
    ordered = sorted(examples, key=lambda each: (len(each.text) + 9) * rng.uniform(1, 1.25))
    starts = range(0, len(ordered), BATCH)
    return [ordered[start : start + BATCH] for start in rng.sample(starts, len(starts))]


@torch.no_grad()
def start_heads(model, examples, rng):
    """Returns each head's labels."""
    groups = {}
    for each in rng.sample(examples, len(examples)):
        for head, label in targets_of(each).items():
            groups.setdefault(head, {}).setdefault(label, []).append(prompt(each.text, each.tags))
    for head, labels in groups.items():
        means = torch.stack([model.meanings(each[:SAMPLE]).mean(0) for each in labels.values()])
        model.heads[head] = normalize(means - means.mean(0))
    return {head: list(labels) for head, labels in groups.items()}


def loss_of(model, batch, labels, rng):
    meanings = model.meanings([noisy(each, rng) for each in batch])
    targets, total = list(map(targets_of, batch)), 0
    for head, names in labels.items():
        if rows := [row for row, each in enumerate(targets) if head in each]:
            odds = meanings[rows] @ model.head(head).T
            right = torch.tensor([names.index(targets[row][head]) for row in rows])
            total += cross_entropy(odds, right, label_smoothing=SMOOTHING, reduction="sum")
    return total / len(batch)


def tune():
    torch.manual_seed(0)
    model, examples, rng = Model(), plain_examples(), Random(0)
    labels = start_heads(model, examples, rng)
    tuned = model.tuned()
    steps = [batch for _ in range(EPOCHS) for batch in batches(examples, rng)]
    optimiser = torch.optim.AdamW(tuned, RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(16 * (step + 1) / len(steps), 1 - step / len(steps))
    )
    for batch in tqdm(steps, mininterval=30):
        optimiser.zero_grad()
        loss_of(model, batch, labels, rng).backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1)
        optimiser.step()
        schedule.step()
    np.savez_compressed(side_paths.WEIGHTS, **{k: saved(v) for k, v in model.paths.items()})
    heads = {
        f"{head} {label}": row
        for head, names in labels.items()
        for label, row in zip(names, saved(model.head(head)), strict=True)
    }
    np.savez_compressed(HEADS, **heads)


tune()
