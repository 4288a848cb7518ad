"""Looking back over matches: review, the report, the story, ratings, statistics and the arena."""
