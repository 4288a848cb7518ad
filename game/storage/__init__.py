"""What is kept on disk: matches, history, settings, rule sets and puzzles, all behind `DataFolder`."""
