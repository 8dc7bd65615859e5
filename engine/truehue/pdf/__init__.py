"""Drawing PDFs with fpdf2, and rendering them with PDFium. Nothing here knows of a game."""
