"""Atlantis kit: learn, teach and analyse the board game Atlantis and its expansions, Ships and Icarus.

Only the names in `__all__` and their documented attributes are public.
"""

import lazy_loader

__version__ = "0.3.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
