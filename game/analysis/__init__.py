"""Looking back over matches: review, reports, stories, ratings, statistics, spreadsheets and the arena."""
