"""The table of the chip games: Play or Pay, Fan Tan and Michigan."""
