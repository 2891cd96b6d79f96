"""Stages as they are drawn: layers, props and the crowd."""
