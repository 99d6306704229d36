"""The encoder with a side path around each linear layer, and a head for each thing to be told.

It is BERT, written out because `transformers` does not install beside the bot's `tokenizers`.
"""

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch.nn.functional import gelu, layer_norm, linear, normalize
from torch.nn.utils.rnn import pad_sequence

from bot.encoder import encoder

BASE = "sentence-transformers/all-MiniLM-L6-v2"  # the bot runs a quantized copy of it
LAYERS, WIDTH, ATTENTION_HEADS, RANK = 6, 384, 12, 24
SHARPNESS = 16  # from a cosine to log odds


class Model:
    def __init__(self):
        every = load_file(hf_hub_download(BASE, "model.safetensors"))
        self.fixed = {name.removeprefix("encoder."): each for name, each in every.items()}
        self.paths, self.heads = {}, {}
        for name, weight in self.fixed.items():
            if name.startswith("layer") and weight.dim() == 2:
                (outputs, inputs), layer = weight.shape, name.removesuffix(".weight")
                self.fixed[name] = weight.bfloat16()
                self.paths[f"{layer}.down"] = torch.randn(inputs, RANK) / inputs**0.5
                self.paths[f"{layer}.up"] = torch.zeros(RANK, outputs)

    def tuned(self):
        return [each.requires_grad_() for each in (*self.paths.values(), *self.heads.values())]

    def meanings(self, prompts):
        ids = pad_sequence([torch.tensor(encoder().tokens(each)) for each in prompts], True)
        is_a_word = ids > 0
        x = self.fixed["embeddings.word_embeddings.weight"][ids]
        x += self.fixed["embeddings.position_embeddings.weight"][: ids.shape[1]]
        x = self._norm("embeddings", x + self.fixed["embeddings.token_type_embeddings.weight"][0])
        with torch.autocast("cpu", dtype=torch.bfloat16):
            for layer in range(LAYERS):
                x = self._block(f"layer.{layer}", x, is_a_word)
        return normalize((x.float() * is_a_word[..., None]).sum(1))

    def head(self, name):
        """A row for each label."""
        return SHARPNESS * normalize(self.heads[name])

    def _block(self, name, x, is_a_word):
        parts = (self._linear(f"{name}.attention.self.{p}", x) for p in ("query", "key", "value"))
        query, key, value = (p.unflatten(2, (ATTENTION_HEADS, -1)).transpose(1, 2) for p in parts)
        # PyTorch's fused attention nearly doubles the time of a step, on texts this short.
        scores = (query @ key.mT).float() / query.shape[-1] ** 0.5
        heard = scores.masked_fill(~is_a_word[:, None, None], -torch.inf).softmax(-1) @ value
        heard = self._linear(f"{name}.attention.output.dense", heard.transpose(1, 2).flatten(2))
        x = self._norm(f"{name}.attention.output", x + heard)
        wide = gelu(self._linear(f"{name}.intermediate.dense", x))
        return self._norm(f"{name}.output", x + self._linear(f"{name}.output.dense", wide))

    def _linear(self, name, x):
        """With what `bot.side_paths` adds to the model that the bot runs."""
        x = x.bfloat16()
        plain = linear(x, self.fixed[f"{name}.weight"], self.fixed[f"{name}.bias"])
        return plain + x @ self.paths[f"{name}.down"] @ self.paths[f"{name}.up"]

    def _norm(self, name, x):
        weight, bias = (self.fixed[f"{name}.LayerNorm.{each}"] for each in ("weight", "bias"))
        return layer_norm(x, weight.shape, weight, bias, 1e-12)


def saved(tensor):
    return tensor.detach().numpy().astype(np.float16)
