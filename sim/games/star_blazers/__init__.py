"""Star Blazers: a card duel in which the Argo runs for Iscandar and the Gamilons attack it."""
