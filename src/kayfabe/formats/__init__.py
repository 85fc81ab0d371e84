"""Reading the files that people bring: text, YAML, tables and zips."""
