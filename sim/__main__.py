"""`python -m sim` is the `blipsim` command."""

from sim.cli import main

main()
