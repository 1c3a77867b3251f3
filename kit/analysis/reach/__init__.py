"""How far do my cards take me?"""
