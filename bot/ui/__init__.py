"""Cards into Discord messages, and interactions into calls."""
