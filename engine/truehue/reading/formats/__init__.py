"""Each kind of file, as rows of raw cells."""
