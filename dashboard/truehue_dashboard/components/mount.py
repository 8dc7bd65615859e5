"""The page's styles, and the components that need JavaScript."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import streamlit as st

from truehue.charts.base import Chart
from truehue.charts.figure import fitting_script
from truehue.words import _
from truehue_dashboard.components.markup import joined, tag


@cache
def _source(*names: str) -> str:
    return "\n".join((files(__package__) / name).read_text(encoding="utf-8") for name in names)


def styles() -> None:
    """For the screens without a stage, which has them in its own style sheet."""
    st.html(f"<style>{_source('streamlit.css')}</style>")


def forms() -> None:
    """For every page with Streamlit's own widgets. It belongs outside any dialog, to wake the whole page."""
    component = st.components.v2.component("forms", js=_source("forms.js"))
    component(key="unseen-forms", on_woke_change=lambda: None)


def stage_script() -> str:
    return fitting_script() + _source(
        "charts.js", "sounds.js", "playing.js", "morph.js", "queue.js", "windows.js", "stage.js"
    )


def stage_styles() -> str:
    return _source("streamlit.css", "wall.css", "show.css", "desk.css", "motion.css")


def stage(data: Mapping[str, Any]) -> None:
    """What the browser sends back is in `st.session_state["stage"]["batch"]` at the start of a run."""
    component = st.components.v2.component("stage", js=_source("loader.js"), isolate_styles=False)
    component(key="stage", data=data, on_batch_change=lambda: None)


def picture(figure: Chart, file_name: str) -> None:
    js = _source("charts.js", "picture.js")
    save = tag("button", _("Save this chart as a picture"), type="button")
    html = str(tag("div.picture", tag("div", role="img", tabindex=0), save))
    component = st.components.v2.component("picture", html=html, js=js, isolate_styles=False)
    component(key="picture", data={"figure": figure, "file": file_name})


def download(file: Mapping[str, str]) -> None:
    component = st.components.v2.component("download", js=_source("download.js"))
    component(key=f"unseen-download-{file['id']}", data=file)


def camera_note() -> None:
    """`st.camera_input` looks the same whether there is no camera or the browser refuses it."""
    missing = _("No camera was found. Plug one in, or use photos or the keys.")
    refused = _(
        "The browser may not use the camera. Allow it from the icon beside the address, then switch the "
        "camera off and on here. Photos and the keys work without it."
    )
    notes = {"no-camera": missing, "camera-refused": refused}
    html = str(joined(tag("p.camera-note", note, id=id, hidden="") for id, note in notes.items()))
    component = st.components.v2.component("camera", html=html, js=_source("camera.js"), isolate_styles=False)
    component(key="note")
