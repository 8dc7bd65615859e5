"""The HTTP route that takes a live camera's frames. Each is read in memory, and never stored."""

from base64 import b64encode
from time import monotonic

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from truehue import limits
from truehue.errors import InputError
from truehue.words import _, speaking
from truehue_dashboard.control import scan_session


async def take_frame(request: Request) -> Response:
    """Scan one frame, and answer in JSON. A refusal is a plain sentence, which the dialog shows."""
    scan = scan_session.OPEN.get(request.path_params["scan"])
    if scan is None:
        return PlainTextResponse(_("This scan is over. Close the dialog, and click Scan again."), 410)
    with speaking(scan.language):
        return await _take_within_limits(request, scan)


async def _take_within_limits(request: Request, scan: scan_session.Scan) -> Response:
    arrived = monotonic()
    scan.frame_times = [earlier for earlier in scan.frame_times if arrived - earlier < 1]
    if len(scan.frame_times) >= limits.FRAMES_A_SECOND or not scan.reading_a_frame.acquire(blocking=False):
        too_many = _(
            "truehue reads one frame at a time, and at most {most} a second.", most=limits.FRAMES_A_SECOND
        )
        return PlainTextResponse(too_many, 429)
    scan.frame_times.append(arrived)
    try:
        if (jpeg := await _body(request)) is None:
            too_large = _(
                "A frame can have at most {most} MB, and this has more. Choose another camera.",
                most=limits.FRAME_MEGABYTES,
            )
            return PlainTextResponse(too_large, 413)
        return JSONResponse(await run_in_threadpool(_scan_frame, scan, jpeg, arrived))
    except InputError as error:
        return PlainTextResponse(str(error), 400)
    except ClientDisconnect:
        return Response(status_code=400)
    finally:
        scan.reading_a_frame.release()


async def _body(request: Request) -> bytes | None:
    """Read the request's body, or return None as soon as it is known to be too large."""
    most = limits.FRAME_MEGABYTES * limits.MEGABYTE
    if int(request.headers.get("content-length", 0)) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)


def _scan_frame(scan: scan_session.Scan, jpeg: bytes, arrived: float) -> dict[str, object]:

    from truehue.paper.scanning.photos import read_frame, silhouette

    frame = read_frame(jpeg)
    answer: dict[str, object] = {"inView": bool(frame.cards or frame.slips)}
    if news := scan.see(frame, arrived):
        answer |= {"news": news.line, "sound": news.sound}
    if not scan.handler.two_windows:
        answer["silhouette"] = f"data:image/png;base64,{b64encode(silhouette(jpeg)).decode()}"
    return answer
