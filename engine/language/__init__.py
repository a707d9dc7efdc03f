"""Parse rules, check their names and types, and compile them to Python functions over a `Machine`."""
