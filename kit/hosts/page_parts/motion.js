// Between two drawings of a board, a figure glides along its route and a taken tile sinks.

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const boardsIn = (root) => [...root.querySelectorAll("[data-heights]")];
const shiftOf = (element) => element.getAttribute("transform").match(/-?[\d.]+/g).slice(0, 2).map(Number);

// What has to be known of a board before it is patched, so as to move it on to the fresh one.
function remembered(board, fresh) {
  if (!fresh || board.getAttribute("viewBox") !== fresh.getAttribute("viewBox")) return null;
  const [before, after] = [board.dataset.heights, fresh.dataset.heights];
  const changed = before === after ? [] : [...before].flatMap((height, i) => (height === after[i] ? [] : [i]));
  if (before.length !== after.length || changed.length > 2) return null; // A leap through the game, and no move.
  const gone = changed.filter((i) => after[i] < before[i]).map((i) => board.querySelector(`[data-space="${i + 1}"]`));
  return {
    board,
    tiles: gone.map((tile) => [tile.cloneNode(true), shiftOf(tile.parentNode)]),
    figures: [...board.querySelectorAll("[data-stands]")].map((figure) => [figure, figure.dataset.stands, shiftOf(figure)]),
    sinking: [...board.querySelectorAll("[data-sinking]")].map((tile) => board.removeChild(tile)),
  };
}

function glide(figure, stood, from) {
  const to = shiftOf(figure);
  const route = figure.ownerSVGElement.querySelector(`[data-route="${stood} ${figure.dataset.stands}"] path`);
  const length = route?.getTotalLength() ?? Math.hypot(to[0] - from[0], to[1] - from[1]);
  const stops = route ? Math.ceil(length / 32) : 0;
  const between = Array.from({ length: Math.max(0, stops - 1) }, (_, i) => route.getPointAtLength((length * (i + 1)) / stops));
  const frames = [from, ...between.map(({ x, y }) => [x, y]), to].map(([x, y]) => ({ translate: `${x - to[0]}px ${y - to[1]}px` }));
  const duration = Math.min(900, 250 + length / 2);
  figure.animate(frames, { duration, easing: "ease-in-out" });
  return duration;
}

function sink(board, tile, [x, y], delay) {
  tile.removeAttribute("data-space");
  tile.setAttribute("data-sinking", "");
  tile.setAttribute("pointer-events", "none");
  board.append(tile);
  const frames = [{ transform: `translate(${x}px, ${y}px)` }, { transform: `translate(${x}px, ${y + 14}px) scale(0.5)`, opacity: 0 }];
  tile.animate(frames, { duration: 500, delay, easing: "ease-in", fill: "both" }).onfinish = () => tile.remove();
}

function moveOn({ board, tiles, figures, sinking }) {
  if (!board.isConnected) return;
  board.append(...sinking);
  const moved = figures.filter(([figure, stood]) => figure.isConnected && figure.dataset.stands !== stood);
  const delay = Math.max(0, ...moved.map((each) => glide(...each)));
  tiles.forEach(([tile, point]) => sink(board, tile, point, delay * 0.6));
}

// Call this before patching `root` to `fresh`, and what it returns afterwards.
export function prepareMotion(root, fresh) {
  const freshBoards = wantsStillness() ? [] : boardsIn(fresh);
  const boards = boardsIn(root).map((board, i) => remembered(board, freshBoards[i]));
  return () => boards.filter(Boolean).forEach(moveOn);
}
