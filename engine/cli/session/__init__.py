"""A sitting at the prompt: who plays, what they type, and keeping the game safe."""
