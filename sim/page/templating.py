"""The templates of every page. They escape whatever they are given."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from sim.page.cells import as_typed, grid_of_text
from sim.page.samples import games_played
from sim.page.wording import counted, listed, opening

TEMPLATES = Environment(
    loader=PackageLoader("sim.page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {"as_typed": as_typed, "as_grid": grid_of_text, "counted": counted}
TEMPLATES.filters |= {"games_played": games_played, "listed": listed, "opening": opening}
