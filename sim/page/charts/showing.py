"""A figure that a notebook can show."""

import io

from matplotlib.figure import Figure

SCREEN_DPI = 110


class ShownFigure(Figure):
    """A notebook learns to draw a plain one only when pyplot starts, and we never start it."""

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=SCREEN_DPI)
        return image.getvalue()
