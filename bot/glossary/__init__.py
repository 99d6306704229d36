"""The terms of the two chapters: entries as data files, the lookup, and the cards."""
