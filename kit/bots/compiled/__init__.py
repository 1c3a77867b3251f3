"""The rules once more, over fixed arrays, for numba. Private: kit.rules is the authority, as the tests check."""
