"""Trees, boards, mazes and charts, drawn with Pillow."""
