"""What is kept on disk: matches, history, settings and rule sets. Scenes need only `home.DataFolder`."""
