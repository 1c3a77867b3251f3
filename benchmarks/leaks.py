"""500 steps in the explorer should leave the number of widgets and matplotlib figures flat."""

import gc

import ipywidgets
from matplotlib.figure import Figure

import kit

STEPS = 500


def alive() -> dict[str, int]:
    gc.collect()
    objects = gc.get_objects()
    kinds = {"widgets": ipywidgets.Widget, "figures": Figure}
    return {name: sum(issubclass(type(each), kind) for each in objects) for name, kind in kinds.items()}


def main() -> None:
    explorer = kit.explore(kit.example("game"))
    before = alive()
    for step in range(STEPS):
        explorer.screen.act("tab graph" if step % 5 == 0 else "tab play")
        explorer.screen.act("next_step" if explorer.screen.offers("next_step") else "first")
    if explorer.screen.faults:
        raise explorer.screen.faults[0]
    print(f"before: {before}; after {STEPS} steps, a fifth of them in the graph view: {alive()}")


if __name__ == "__main__":
    main()
