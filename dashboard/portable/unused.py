"""What the zip leaves out, since truehue never loads it. After a change here, run tests/windows."""

import shutil
from pathlib import Path

# Tk's windows, and the certificates and time zones that Python does not look for on Windows.
CONDA_PACKAGES = {"tk", "ca-certificates", "tzdata", "vcomp14"}

_OF_PYTHON = [
    *"CACHEDIR.TAG conda-meta etc include libs Library Scripts share Tools".split(),
    *"Lib/ensurepip Lib/idlelib Lib/lib2to3 Lib/pydoc_data Lib/test Lib/venv".split(),
    *"Lib/tkinter Lib/turtle.py Lib/turtledemo DLLs/_tkinter.pyd DLLs/*_test*.pyd".split(),
    "api-ms-win-*.dll",  # part of Windows since Windows 10
    "**/__pycache__",
    # For compilers, debuggers and type checkers.
    *(f"**/*.{ending}" for ending in "a c cc cpp h lib pdb pxd pxi pyi pyx js.map".split()),
]
_OF_PACKAGES = [
    "bin",  # these scripts name the Python that built the zip
    "*.dist-info/direct_url.json",  # and this its folder
    "**/tests",
    "streamlit/.agents",
    "olefile/olefile2.py",  # for Python 2
    "cv2/opencv_videoio_ffmpeg*.dll",  # for video files; the camera is the browser's
    "PIL/_avif.*",  # photos.py opens no AVIF
    *"altair* pydeck* streamlit/hello".split(),  # Streamlit's own charts, maps and demo; ours are Plotly's
    # For Jupyter.
    *"etc share plotly/labextension plotly/package_data/widgetbundle.js".split(),
    # Arrow's servers, cloud storage, query plans and Parquet. No library that stays links to them.
    *"pyarrow/include pyarrow/src pyarrow/*flight* pyarrow/*substrait*".split(),
    *"pyarrow/arrow_s3.dll pyarrow/_s3fs.* pyarrow/*dataset* pyarrow/*parquet*".split(),
]


def remove(python: Path) -> None:
    for folder, patterns in ((python, _OF_PYTHON), (python / "Lib/site-packages", _OF_PACKAGES)):
        for pattern in patterns:
            for path in list(folder.glob(pattern)):
                if path.is_dir():
                    shutil.rmtree(path)
                else:
                    path.unlink(missing_ok=True)
