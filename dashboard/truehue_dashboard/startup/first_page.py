"""The page that a browser loads: Streamlit's own, with what an older browser needs first."""

import json
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse

from truehue.words import _, nearest_language, speaking
from truehue_dashboard.screens.components import mount


def first_page(request: Request) -> HTMLResponse:
    locale = request.headers.get("accept-language", "").partition(",")[0]
    with speaking(nearest_language(locale)):
        too_old = _("This browser is too old for truehue. It needs Chrome 120, Firefox 128 or Safari 17.")
    script = f"<script>{mount.old_browsers_script()}welcomeBrowser({json.dumps(too_old)})</script>"
    page = (files("streamlit") / "static" / "index.html").read_text(encoding="utf-8")
    return HTMLResponse(page.replace("</title>", f"</title>{script}"), headers={"Cache-Control": "no-cache"})
