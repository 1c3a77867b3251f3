"""Pages: state, `render()` and actions. No widget library, threads or files."""
