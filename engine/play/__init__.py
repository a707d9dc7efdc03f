"""Games and their states: actions, views, the log, samples and saved games."""
