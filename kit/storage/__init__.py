"""Where bytes are kept: files written whole, and the stores that hosts hand to pages."""
