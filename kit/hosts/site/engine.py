"""The compiled engine, as the site carries it."""

from kit.hosts.site.downloads import Downloads


class EngineMissing(Exception):
    """Says why the engine could not be built. The rest of the site still is."""


def build_engine(downloads: Downloads) -> bytes:
    """The engine as a WebAssembly module, which `static/job_worker.js` loads before the first job."""
    raise EngineMissing("This version of the kit cannot compile it for browsers.")
