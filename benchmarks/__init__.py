"""Speed and memory, measured as ratios in one run: python run.py benchmark NAME."""
