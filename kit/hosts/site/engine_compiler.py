"""Compiling the engine's source to WebAssembly: `python -m kit.hosts.site.engine_compiler FILE`.

It needs a process of its own, since numba must be told at its start to optimise nothing and to assume no processor.
Otherwise its LLVM IR holds offsets that are right only for 64-bit pointers. numba does not support any of this, so
the tests compare the result's games with the native ones.

One object file that calls nothing outside itself is already a whole module, so no linker is needed.
"""
# mypy: allow-untyped-calls

import re
import sys
from functools import partial
from pathlib import Path
from typing import Any, Final

import llvmlite.binding as llvm
from numba import typeof, types
from numba.extending import intrinsic
from numba.np.numpy_support import as_dtype

from kit.bots import engine
from kit.bots.arrays import as_numpy
from kit.bots.compiled import games
from kit.bots.compiled.jit import inner
from kit.bots.playouts import warm_up
from kit.hosts.site.browser.engine import SLOT

_TARGET: Final = "wasm32-unknown-unknown"
# Every browser that runs Pyodide has these. Bulk memory stands in for the C library's memcpy and memset.
_FEATURES: Final = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"


def _example_arguments() -> tuple[Any, ...]:
    """Their types are learnt from a call, so that only `kit.bots.engine` lists them."""
    calls: list[tuple[Any, ...]] = []

    def note(*arguments: Any) -> int:
        calls.append(arguments)
        return 0

    engine.run_with(note)
    warm_up()
    return calls[0]


def _argument(context: Any, builder: Any, frame: Any, index: int, kind: Any) -> Any:
    """Write the code that takes one argument from a frame, as `browser.engine` packs it."""
    number = partial(context.get_constant, types.int64)

    def at(offset: Any, content: Any) -> Any:
        return builder.inttoptr(builder.add(frame, offset), context.get_data_type(content).as_pointer())

    value, rows, columns = (builder.load(at(number(index * SLOT.size + 8 * n), types.int64)) for n in range(3))
    if kind == types.int64:
        return value
    size, array = number(as_dtype(kind.dtype).itemsize), context.make_array(kind)(context, builder)
    shape, strides = ([rows], [size]) if kind.ndim == 1 else ([rows, columns], [builder.mul(columns, size), size])
    context.populate_array(array, data=at(value, kind.dtype), shape=shape, strides=strides, itemsize=size, meminfo=None)
    return array._getvalue()  # noqa: SLF001 - numba has no public name for this.


def _arguments(typing: Any, frame: Any) -> Any:
    """A numba intrinsic that gives the entry point's arguments as a tuple."""
    kinds = types.Tuple([typeof(each if isinstance(each, int) else as_numpy(each)) for each in _example_arguments()])

    def lower(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return context.make_tuple(
            builder, kinds, [_argument(context, builder, given[0], *each) for each in enumerate(kinds)]
        )

    return kinds(frame), lower


def _host_ir() -> tuple[str, str]:
    """The IR of a function from a frame's address to the entry point's result, and that function's name."""
    play = inner(games.play_games.py_func)  # type: ignore[attr-defined]
    unpack: Any = intrinsic(_arguments)
    enter: Any = inner(lambda frame: play(*unpack(frame)))
    enter.compile(types.int64(types.int64))
    (compiled,) = enter.overloads.values()
    return compiled.library.get_llvm_str(), compiled.fndesc.llvm_func_name


def webassembly() -> bytes:
    """The module exports `play`, with numba's own convention: where to put the result and an error, then the frame."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TARGET).create_target_machine(features=_FEATURES, opt=3, reloc="static")
    text, entry = _host_ir()
    text = re.sub(rf'(?m)^(define .*@"?{re.escape(entry)}"?\(.*) {{$', r'\1 "wasm-export-name"="play" {', text)
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = _TARGET, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != entry:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    module.verify()
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(webassembly())
