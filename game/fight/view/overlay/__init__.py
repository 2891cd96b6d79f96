"""The difficulty overlay: what the learning fighter is thinking."""
