"""One thin module a command: read the options, call, reply."""
