"""What is kept on disk: matches, history, settings, people, rule sets and puzzles, behind `DataFolder`."""
