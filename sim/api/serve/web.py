"""The routes: the page, its stream of changes, its actions, and the folder's files."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from sim.api.serve.actions import ACTIONS, act
from sim.api.serve.folder import REPORTS, VERSIONS, inside
from sim.api.serve.project import Project
from sim.api.serve.runs import EDITS, JOBS, LIVE, why
from sim.api.serve.showing.page import STATIC, regions, whole_page
from sim.api.serve.showing.terms import in_the_pages_terms
from sim.commands.game_studies import game_studies
from sim.inputs.errors import InputError
from sim.inputs.files import MAX_FILE_BYTES
from sim.page.input_files import SHIPS_FILE, encoded, ships_file

LOOK_SECONDS, JOB_LOOKS = 0.04, 8
"""A job's progress is sent at only one look in so many."""
SANDBOX = (
    "sandbox allow-scripts allow-modals allow-downloads allow-popups; default-src 'none'; "
    "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'self'"
)
"""A page in the folder may have come from anyone, so it gets none of the workbench's rights."""
_SENT = TypeAdapter(dict[str, Any])


def application(project: Project) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/events", _events),
            Route("/do/{action}", _do, methods=["POST"]),
            Route(f"/table/{SHIPS_FILE}", _table),
            Route("/files/{path:path}", _file),
            Mount("/static", StaticFiles(directory=STATIC)),
        ]
    )
    app.state.project = project
    return app


def _page(request: Request) -> Response:
    return HTMLResponse(whole_page(request.app.state.project))


async def _events(request: Request) -> Response:
    return StreamingResponse(_changes(request.app.state.project), media_type="text/event-stream")


async def _changes(project: Project) -> AsyncIterator[str]:
    """First every region, and then those whose topics have news."""
    sent = Counter(dict.fromkeys((EDITS, LIVE, JOBS), -1))
    looks = 0
    while project.is_open:
        now = {topic: project.news.counts[topic] for topic in sent}
        topics = [t for t in sent if now[t] != sent[t] and (t != JOBS or looks % JOB_LOOKS == 0)]
        if topics:
            sent.update({topic: now[topic] - sent[topic] for topic in topics})
            yield f"data: {json.dumps(await run_in_threadpool(regions, project, topics))}\n\n"
        looks += 1
        await asyncio.sleep(LOOK_SECONDS)


async def _do(request: Request) -> Response:
    project, action = request.app.state.project, request.path_params["action"]
    if action not in ACTIONS:
        raise HTTPException(404)
    if int(request.headers.get("content-length", 0)) > 3 * MAX_FILE_BYTES:
        return JSONResponse({"error": "That is too large. Is it the right file?"}, 413)
    try:
        await run_in_threadpool(act, project, action, _SENT.validate_json(await request.body()))
    except ValidationError:
        return JSONResponse({"error": "That is not what this action takes."}, 400)
    except Exception as error:
        form = game_studies(project.bench.shelf.game).effects
        return JSONResponse({"error": in_the_pages_terms(why(error), form)}, 422)
    return JSONResponse(await run_in_threadpool(regions, project, [EDITS, LIVE, JOBS]))


def _table(request: Request) -> Response:
    """Whole, whatever the draft's own file leaves out."""
    draft = request.app.state.project.bench.draft
    if not draft or not draft.game.takes_table:
        raise HTTPException(404)
    headers = {"content-disposition": f'attachment; filename="{SHIPS_FILE}"'}
    return Response(encoded(SHIPS_FILE, ships_file(draft.setup)), 200, headers, "text/csv")


def _file(request: Request) -> Response:
    path = Path(request.path_params["path"])
    is_hidden = any(part.startswith(".") for part in path.parts)
    try:
        is_ours = not is_hidden and any(map(path.is_relative_to, (VERSIONS, REPORTS)))
        if not (is_ours and inside(path).is_file()):
            raise HTTPException(404)
    except (InputError, ValueError, OSError):
        raise HTTPException(404) from None
    name = None if path.suffix in (".html", ".png") else path.name
    return FileResponse(path, headers={"content-security-policy": SANDBOX}, filename=name)
