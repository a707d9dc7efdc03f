"""Property tests of packs: play many games, check each, and shrink any that fails."""
