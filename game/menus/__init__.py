"""The screens that lead into the modes."""
