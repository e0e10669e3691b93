"""The whole of the `variants` command: what any game has, and the game's own chapters."""

from sim.analyses import find_analysis
from sim.reporting.chapters.evening import evening_chapter
from sim.reporting.chapters.variants import variant_chapters
from sim.reporting.sections import Chapter
from sim.studies.bench import Bench
from sim.studies.evening import even_the_seats
from sim.studies.metrics import Metric
from sim.studies.variants import Variants, house_rules, variant_effects

OWN = 3
"""Games for a chapter of the game's own, as a multiple of those for each change."""


def write_variants(bench: Bench, variants: Variants, main: Metric, plays: int) -> list[Chapter]:
    analysis, keys = find_analysis(bench.runner.game), {change.key for change in variants.setups}
    tables = variant_effects(bench, variants, main, plays)
    chapters = variant_chapters(tables, bench.metrics, analysis.caveats, bench.setup)
    chapters += [
        write(bench, OWN * plays) for key, write in analysis.variants.items() if key in keys
    ]
    if tried := house_rules(bench.setup, variants):
        chapters.append(evening_chapter(even_the_seats(bench, tried, plays)))
    return chapters
