"""Questions on the glossary, asked alone or of a channel, and what they show of progress."""
