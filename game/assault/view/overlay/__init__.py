"""The difficulty overlay: how the squad chose its moves."""
