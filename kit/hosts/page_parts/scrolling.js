// Where a page is longer than the window, scrolls to what the user's last press has brought about.

// About a row of the board.
const CLEARANCE = 90;

// Whether the stylesheet has put this element's view in one column.
export const scrolls = (element) => getComputedStyle(element).getPropertyValue("--ak-scrolls").trim() === "1";

// Which page, tab and lesson's step a drawing shows.
export function sceneOf(drawing) {
  const [page, tab, step] = ["[data-page]", ".ak-explorer", ".ak-words"].map((part) => drawing.querySelector(part));
  return [page?.dataset.page, tab?.className, step?.textContent].join();
}

export function showTop(root) {
  const { top, height } = root.getBoundingClientRect();
  if (top < 0 && height > innerHeight) root.scrollIntoView();
}

// The chosen place on the explorer's board, or else the chosen figure, and a text that changes when it moves.
export function pickedOut(root) {
  const place = [...root.querySelectorAll('.ak-picture [data-tone="chosen"]')].at(-1);
  if (place) return [place, `${place.getAttribute("x")} ${place.getAttribute("y")}`];
  const figure = root.querySelector(".ak-picture [data-selected]")?.closest("[data-stands]");
  return [figure, figure?.getAttribute("transform")];
}

export function bringIntoView(mark, root, behavior) {
  const { top, bottom, right } = mark.getBoundingClientRect();
  const docks = [...root.querySelectorAll(".ak-dock, .ak-tool")].map((dock) => dock.getBoundingClientRect());
  const floor = Math.min(innerHeight, ...docks.filter((dock) => dock.height && dock.left < right).map((dock) => dock.top));
  const above = root.querySelector(".ak-above");
  const ceiling = above && getComputedStyle(above).position === "sticky" ? above.offsetHeight : 0;
  // A figure's moves lie ahead of it, so it needs the rows below it in view.
  const below = mark.matches("[data-stands]") ? Math.min(2 * CLEARANCE, (floor - ceiling) / 2) : 0;
  if (top > ceiling && bottom + below < floor) return;
  mark.style.scrollMargin = `${ceiling + CLEARANCE / 2}px 0 ${innerHeight - floor + Math.max(below, CLEARANCE / 2)}px`;
  mark.scrollIntoView({ block: "nearest", behavior });
}
