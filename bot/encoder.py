"""A small sentence encoder, run on this machine: text in, a direction in space out."""

import threading
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot import side_paths
from bot.disk_cache import cached_file

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")


class NoEncoderError(Exception):
    """The message tells the host what to do."""


def model_files(folder: Path | None) -> list[Path]:
    """In the host's folder, or else the hub's cache. Only what is missing there is fetched."""
    from huggingface_hub.constants import HF_HUB_CACHE

    # The hub's documented layout. Asking its client would load 10 MB that is never used again.
    cached = Path(HF_HUB_CACHE, f"models--{MODEL.replace('/', '--')}", "snapshots", REVISION)
    files = [(folder or cached) / name for name in FILES]
    if all(map(Path.is_file, files)):
        return files
    from huggingface_hub import hf_hub_download

    try:
        fetched = (hf_hub_download(MODEL, n, revision=REVISION, local_dir=folder) for n in FILES)
        return list(map(Path, fetched))
    except Exception as error:
        raise NoEncoderError(
            f"Could not fetch {MODEL} from huggingface.co ({type(error).__name__}). Check the "
            f"network, or set ENCODER_FOLDER to a folder that has its {' and '.join(FILES)}."
        ) from None


class Encoder:
    def __init__(self, tokenizer: Path, model: Path) -> None:
        # Imported here, so that commands which read no question start without them.
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a question is too short to share out
        options.enable_cpu_mem_arena = False  # it would keep what the longest text took
        sources = Path(side_paths.__file__), side_paths.WEIGHTS
        tuned = cached_file("encoder", sources, REVISION, lambda: side_paths.with_side_paths(model))
        self._session = onnxruntime.InferenceSession(tuned, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()

    def has_word(self, word: str) -> bool:
        """Whether it is among the 20,000 or so whole words that the model knows."""
        return len(self.tokens(word)) == 3  # between a start and an end

    def tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, padding=None).ids

    def encode(self, text: str, *, tuned: bool = False) -> NDArray[np.float32]:
        """The mean of the tokens' vectors, at unit length.

        With `tuned`, texts are near if they are the same kind of question to /explain.
        """
        ids = np.array([self.tokens(text)], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
            "tuned": np.array(tuned, np.float32),
        }
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


_loading = threading.Lock()
_folder: Path | None = None


def use_folder(folder: Path | None) -> None:
    """Where `encoder` finds the model from now on: the setting ENCODER_FOLDER."""
    global _folder
    _folder = folder


def encoder() -> Encoder:
    """One for the process, which any thread may use. The first call loads it."""
    with _loading:
        return _loaded(_folder)


@cache
def _loaded(folder: Path | None) -> Encoder:
    return Encoder(*model_files(folder))
