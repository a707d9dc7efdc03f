"""Find, read, check and merge packs, up to one `Rulebook`."""
