"""Compiling an inner function only as far as linking needs, which halves the first compilation.

numba optimises each function and makes machine code of it, together with all that it calls, and then does all that
again for its caller. Only the entry point's machine code is ever run.
"""
# mypy: allow-untyped-calls

from types import SimpleNamespace
from typing import Any, Final

import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

# This leans on numba's inner workings, so a release that it was not tried with compiles in the usual way.
_TRIED_WITH = ("0.68.",)


class _LinkOnlyLibrary(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        """Once it is final, numba would tell the machine code where its Python environment is."""
        return SimpleNamespace(set_env=lambda *_: None) if self._finalized else self._codegen


class _LinkOnlyCompiler(Compiler):
    def define_pipelines(self) -> Any:
        self.state.library = _LinkOnlyLibrary(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        return super().define_pipelines()


INNER_COMPILER: Final = _LinkOnlyCompiler if numba.__version__.startswith(_TRIED_WITH) else Compiler
