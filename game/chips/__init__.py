"""The chip games: Play or Pay, Fan Tan and Michigan."""
