"""The benchmark of Assault's run."""
