"""Looking back over matches: review, the report, statistics and the arena."""
