"""Players, and the compiled playouts behind them."""
