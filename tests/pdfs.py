"""What a reader of a PDF finds in it."""

from pypdfium2 import PdfDocument


def texts(pdf):
    """Each page's text, as one line."""
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in PdfDocument(pdf)]


def picture(pdf, page=0):
    return PdfDocument(pdf)[page].render().to_pil().convert("RGB")
