// Runs inside the page, since any script may be the damaged one. A file that was cut short while it was uploaded stays
// in the browser's cache after the host is mended. So a start that fails or stalls fetches such files afresh.
{
  const STALLED_MS = 15_000;
  const { paths, sizes } = JSON.parse(document.body.dataset.settings);
  const sizeOf = (name, cache) =>
    fetch(paths[name], { cache, mode: "same-origin" }).then(async (response) => (response.ok ? (await response.blob()).size : NaN)).catch(() => NaN);
  const wasMended = async (name) => (await sizeOf(name, "only-if-cached")) < sizes[name] && (await sizeOf(name, "reload")) >= sizes[name];

  async function mend() {
    if (document.body.classList.contains("has-started")) return;
    if ((await Promise.all(Object.keys(paths).map(wasMended))).includes(true)) location.reload();
  }

  addEventListener("error", mend, true);
  setTimeout(mend, STALLED_MS);
}
