"""Game nights: who came, the story, and each player's own account of it."""
