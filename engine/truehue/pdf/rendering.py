"""Rendering a PDF's pages as images, to scan them or to preview a kit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from threading import RLock

import numpy as np
import pypdfium2  # type: ignore[import-untyped]
from numpy.typing import NDArray
from PIL import Image

from truehue import limits
from truehue.errors import InputError
from truehue.words import _, number

_LONGEST_SIDE = 1800  # pixels, whatever size a page claims to be: 150 dots an inch on A4
_PREVIEW_SIDE = 1100
_LARGEST_PAGE = 200 * 72  # points; the PDF standard allows no more
_PDFIUM = RLock()  # it is not thread-safe, and every window has a thread of its own


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf\0\t\n\r ").startswith(b"%PDF-")


def pictures(
    data: bytes, advance: Callable[[float], object] = lambda share: None
) -> Iterator[NDArray[np.uint8]]:
    """Render every page in gray, one at a time. All the limits are checked before the first.

    `advance` is told each page's share of the file, once that page has been used.
    """
    if len(data) > limits.PHOTO_MEGABYTES * limits.MEGABYTE:
        raise InputError(
            _(
                "A PDF can have at most {most} MB, and this has more. Scan fewer pages at a time.",
                most=limits.PHOTO_MEGABYTES,
            )
        )
    with _opened(data) as document:
        with _pdfium():
            pages = _checked_pages(document)
        for index in range(pages):
            yield np.asarray(_rendered(document, index, _LONGEST_SIDE, grayscale=True))
            advance(1 / pages)


def first_page_as_png(data: bytes) -> bytes:
    file = BytesIO()
    with _opened(data) as document:
        _rendered(document, 0, _PREVIEW_SIDE, grayscale=False).save(file, "PNG", compress_level=3)
    return file.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _pdfium():
        document = pypdfium2.PdfDocument(data)
    try:
        yield document
    finally:
        with _pdfium():
            document.close()


def _checked_pages(document: pypdfium2.PdfDocument) -> int:
    """Return the number of pages, or raise `InputError` if they are too many or too large."""
    pages = len(document)
    if pages > limits.PDF_PAGES:
        raise InputError(
            _(
                "A PDF can have at most {most} pages, and this has {count}. Scan fewer at a time.",
                most=number(limits.PDF_PAGES),
                count=number(pages),
            )
        )
    for index in range(pages):
        if max(document.get_page_size(index)) > _LARGEST_PAGE:
            raise InputError(
                _("Page {page} is over 5 meters long. Scan it again at its real size.", page=index + 1)
            )
    return pages


def _rendered(document: pypdfium2.PdfDocument, index: int, side: int, *, grayscale: bool) -> Image.Image:
    """Render one page, with its longer side so many pixels long.

    PDFium's objects are closed here, or the garbage collector would close them outside the lock.
    """
    with _pdfium():
        page = document[index]
        try:
            bitmap = page.render(scale=side / max(page.get_size()), grayscale=grayscale)
            image: Image.Image = bitmap.to_pil().copy()
            bitmap.close()
        finally:
            page.close()
    return image


@contextmanager
def _pdfium() -> Iterator[None]:
    """Hold the lock on PDFium, and turn its errors into `InputError`."""
    with _PDFIUM:
        try:
            yield
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise InputError(_("This PDF is locked. Save a copy without a password.")) from None
            raise InputError(
                _("This PDF is damaged or incomplete. Copy it again, or scan it anew.")
            ) from None
