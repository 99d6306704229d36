"""The lab: the mazes, graphs and trees that students bring."""
