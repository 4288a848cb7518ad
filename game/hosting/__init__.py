"""Running a live match, and deciding whatever concerns more than one person."""
