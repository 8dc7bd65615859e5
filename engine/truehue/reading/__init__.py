"""Class lists, results, palettes and prompts, in and out, with one reader of messy tables under them all."""
