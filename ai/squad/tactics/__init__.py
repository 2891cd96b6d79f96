"""Where each NPC should head: posts, stages and routes. It knows nothing of payoffs."""
