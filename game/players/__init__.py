"""Who can sit at a table, and who is sitting at this one."""
