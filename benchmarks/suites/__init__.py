"""Each module has a `run(options)` that prints its tables."""
