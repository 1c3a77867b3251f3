"""The one picture of a graph. A `Diagram` says what to show, `sketch` lays it out, and SVG or matplotlib paints it."""
