"""The black and white cells of each marker. They are apart from `markers` since they need OpenCV."""

import cv2
import numpy as np
from numpy.typing import NDArray

CELLS = 8  # six of code, and a black border
DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_6X6_1000)


def cells(id: int) -> NDArray[np.bool_]:
    """Return a marker's cells row by row, true where it is white."""
    return np.asarray(DICTIONARY.generateImageMarker(id, CELLS), dtype=np.bool_)
