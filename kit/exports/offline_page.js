// Steps through the frames that the kit drew. A turn's frames are its steps, and then the turn as a whole.
const element = (id) => document.getElementById(id);
const { turns, pieces } = JSON.parse(element("record").textContent);

// The line being followed, as indices into `turns`; the turn shown, as an index into `line`; and its frame.
let line = [], at = 0, frame = 0;

const wholeTurn = (index) => turns[line[index]].frames.length - 1;
const lastStep = (index) => Math.max(0, wholeTurn(index) - 1);
const midTurn = () => frame < lastStep(at);

function follow(turn) {
  line = [turn];
  while (turns[line[0]].parent !== null) line.unshift(turns[line[0]].parent);
  const index = line.length - 1;
  while (turns[line.at(-1)].children.length) line.push(turns[line.at(-1)].children[0]);
  element("slider").max = line.length - 1;
  element("turns").replaceChildren(...line.flatMap(entries));
  show(index);
}

function entries(turn, index) {
  const { label, parent } = turns[turn];
  const button = (textContent, className, onclick) =>
    Object.assign(document.createElement("button"), { textContent, className, onclick });
  const others = parent === null ? [] : turns[parent].children.filter((other) => other !== turn);
  return [
    button(label, "turn", () => show(index)),
    ...others.map((other) => button(turns[other].asVariation, "variation", () => follow(other))),
  ];
}

function show(index, step) {
  at = Math.max(0, Math.min(index, line.length - 1));
  frame = step ?? wholeTurn(at);
  const turn = turns[line[at]], shown = turn.frames[frame], list = element("turns");
  element("picture").innerHTML = shown.picture.map((piece) => pieces[piece]).join("");
  element("sentence").textContent = shown.sentence;
  element("rule").textContent = shown.rule;
  element("note").textContent = midTurn() ? "" : turn.note;
  element("slider").value = at;
  element("count").textContent = `${turn.number}/${turns[line.at(-1)].number}`;
  const buttons = list.querySelectorAll(".turn");
  buttons.forEach((button, each) => button.setAttribute("aria-current", each === at));
  list.scrollTop = buttons[at].offsetTop - list.clientHeight / 2;
}

const actions = {
  first: () => show(0),
  last: () => show(line.length - 1),
  previousTurn: () => show(at - 1),
  nextTurn: () => show(midTurn() ? at : at + 1),
  nextStep() {
    if (midTurn()) show(at, frame + 1);
    else if (at + 1 < line.length) show(at + 1, 0);
  },
  previousStep() {
    const step = Math.min(frame, lastStep(at));
    if (step) show(at, step - 1);
    else if (at) show(at - 1, lastStep(at - 1));
  },
};

for (const [id, action] of Object.entries(actions)) element(id).onclick = action;
element("slider").oninput = ({ target }) => show(Number(target.value));
document.onkeydown = (event) => {
  const unit = event.shiftKey ? "Turn" : "Step";
  const name = { ArrowLeft: `previous${unit}`, ArrowRight: `next${unit}`, Home: "first", End: "last" }[event.key];
  if (!name || event.target.id === "slider" || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[name]();
};
follow(0);
