"""The page. The server writes each region of it, and a short script patches them in."""
