"""Reading cards and slips from a camera, photos or a PDF."""
