"""Tunes the sentence encoder on the labelled questions. Only `make tune` needs this, or PyTorch."""
