"""The screens of online play. `flow` leads from one to the next."""
