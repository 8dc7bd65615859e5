"""Starting truehue: the command, the server, its host check, one instance at a time, and shortcuts."""
