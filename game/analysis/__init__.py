"""Looking back over matches: review, the report, the story, ratings, statistics, spreadsheets and the arena."""
