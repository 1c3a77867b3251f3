// A finger cannot hover, so a long press shows a title. It then presses nothing.

const LONG_PRESS_MS = 500;

// A title that only names a key tells a finger nothing.
function titleAt({ target, pointerType }) {
  const titled = pointerType === "touch" ? target.closest("[title]") : null;
  return !titled || titled.dataset.key?.toLowerCase().startsWith(titled.title.toLowerCase()) ? "" : titled.title;
}

export function showTitlesOnLongPress(root, tip) {
  let timer, wasLong;
  root.addEventListener("pointerdown", (event) => {
    const title = titleAt(event);
    wasLong = false;
    if (!title) return;
    timer = setTimeout(() => {
      Object.assign(tip, { textContent: title, hidden: false }).style.top = `${Math.max(event.clientY - 36, 70)}px`;
      wasLong = true;
    }, LONG_PRESS_MS);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    root.addEventListener(end, () => {
      clearTimeout(timer);
      tip.hidden = true;
    });
  }
  root.addEventListener("contextmenu", (event) => titleAt(event) && event.preventDefault());
  root.addEventListener("click", (event) => wasLong && event.detail && event.stopImmediatePropagation());
}
