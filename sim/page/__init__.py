"""Pages: the sections, charts and templates of a result, and the folder that holds it."""
