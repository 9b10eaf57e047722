"""The games, each wholly in its folder. `gamescore/registry.py` lists them."""
