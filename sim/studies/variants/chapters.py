"""The whole of the `variants` command: what any game has, and the game's own chapters."""

from sim.commands.game_studies import game_studies
from sim.experiment.context import StudyContext
from sim.experiment.metrics import Metric
from sim.page.sections import Chapter
from sim.studies.variants.changes import Variants, house_rules, variant_effects
from sim.studies.variants.seat_balancing import balance_seats
from sim.studies.variants.seat_balancing_wording import seat_balancing_chapter
from sim.studies.variants.wording import variant_chapters

OWN = 3
"""Games for a chapter of the game's own, as a multiple of those for each change."""


def write_variants(
    context: StudyContext, variants: Variants, main: Metric, plays: int
) -> list[Chapter]:
    analysis, keys = game_studies(context.runner.game), {change.key for change in variants.setups}
    tables = variant_effects(context, variants, main, plays)
    chapters = variant_chapters(tables, context.metrics, analysis.caveats, context.setup)
    chapters += [
        write(context, OWN * plays) for key, write in analysis.variants.items() if key in keys
    ]
    if tried := house_rules(context.setup, variants):
        chapters.append(seat_balancing_chapter(balance_seats(context, tried, plays)))
    return chapters
