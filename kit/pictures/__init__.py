"""The SVG board, HTML fragments and matplotlib figures."""
