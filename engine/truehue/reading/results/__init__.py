"""What was played, read from a sheet and written to one."""
