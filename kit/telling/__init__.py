"""What every feature shares: the board's SVG, overlays, and an event as a sentence."""
