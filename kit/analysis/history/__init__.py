"""How did the costs grow?"""
