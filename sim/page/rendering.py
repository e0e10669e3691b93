"""A result as HTML that needs no other file and no network."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from sim.page.result import Result, grid_of
from sim.page.sections import by_concern
from sim.page.templating import TEMPLATES

if TYPE_CHECKING:
    from sim.page.pictures import Pictures


def render(template: str, result: Result, pictures: Mapping[str, "Pictures"]) -> str:
    return TEMPLATES.get_template(template).render(
        meta=result.meta,
        sections=result.sections,
        files=result.files,
        findings=by_concern(result.sections),
        grid=partial(grid_of, result),
        pictures=pictures,
    )
