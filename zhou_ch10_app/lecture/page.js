// Every screen is in the page already, so a move never waits for Python.
const $ = (id) => document.getElementById(id);
const screens = [...document.querySelectorAll(".screen")];
let current = 0;

// Laying out

function typeset(screen) {
  if (screen.dataset.typeset || !MathJax.typeset) return;
  MathJax.typeset([...screen.querySelectorAll(".prose")]);
  screen.dataset.typeset = true;
}

// Find the largest size of the words and the picture, down to 40%, at which nothing is cut off.
function fit(screen, largest = 116) {
  function fitsAt(percent) {
    screen.style.setProperty("--fit", percent / 100);
    screen.dataset.fit = percent;
    fitFormulas(screen);
    return screen.scrollHeight <= screen.clientHeight + 1 && screen.scrollWidth <= screen.clientWidth + 1;
  }
  if (fitsAt(largest)) return;
  let [small, tooLarge] = [40, largest];
  while (tooLarge - small > 2) {
    const between = 2 * Math.round((small + tooLarge) / 4);
    if (fitsAt(between)) small = between;
    else tooLarge = between;
  }
  fitsAt(small);
}

// A walkthrough shrinks its current line if that is too wide. Paper shows all its lines at once.
function fitFormulas(screen) {
  const formulas = [...screen.querySelectorAll(".clauses")];
  for (const formula of formulas) formula.style.removeProperty("--shrink");
  const isTooWide = (formula) => formula.scrollWidth > formula.clientWidth + 1;
  // All are measured before any is changed, or each would cost a layout of its own.
  const shares = new Map(formulas.filter(isTooWide).map((one) => [one, one.clientWidth / one.scrollWidth]));
  for (const [formula, share] of shares) formula.style.setProperty("--shrink", 0.98 * share);
}

function layOut() {
  typeset(screens[current]);
  fit(screens[current]);
  dispatchEvent(new Event("moved"));
}

// Moving

// A prediction shows its question, then its picture, then its answer.
function stagesOf(screen) {
  const has = (selector) => screen.querySelector(`:scope > ${selector}`);
  if (!has(".options")) return ["plain"];
  return ["asking", has(".outputs") && "showing", has(".options .right") && "answered"].filter(Boolean);
}

// Returns whether a walkthrough had another line to show: it then cancels the event.
const walk = (screen, by) =>
  screen.querySelector(".walk")?.dispatchEvent(new CustomEvent("walk", { detail: by, cancelable: true })) === false;

// After a rehearsal, the class must not meet the predictions already answered.
function startOver() {
  for (const screen of screens) {
    screen.dataset.stage = stagesOf(screen)[0];
    while (walk(screen, -1));
  }
}

function show(index) {
  if (index <= 0 && current > 0) startOver();
  for (const figure of screens[current].querySelectorAll(".explorer")) figure.dispatchEvent(new Event("leave"));
  screens[current].querySelector(".explorer .widget-toggle-button.mod-active")?.click(); // Pause
  current = Math.max(0, Math.min(screens.length - 1, index));
  screens.forEach((screen, i) => screen.classList.toggle("shown", i === current));
  $("lesson").textContent = screens[current].dataset.title;
  $("minute").textContent = screens[current].dataset.minute;
  $("place").textContent = `${current + 1} / ${screens.length}`;
  document.activeElement.blur();
  layOut();
}

function move(by) {
  const screen = screens[current];
  const stages = stagesOf(screen);
  const stage = stages[stages.indexOf(screen.dataset.stage) + by];
  if (screen.dataset.stage !== "asking" && walk(screen, by)) return dispatchEvent(new Event("moved"));
  const top = screen.scrollTop;
  screen.scrollBy(0, 0.9 * by * screen.clientHeight); // one that is too long even at its smallest
  if (Math.abs(screen.scrollTop - top) > 1) return;
  if (!stage) return show(current + by);
  screen.dataset.stage = stage;
  layOut();
}

// A reload comes back to the same screen, line and stage. The teacher may have moved cells
// meanwhile, so a screen is known by its words as they were before typesetting.

const names = screens.map((screen) =>
  [".words", ".options", ".walk-rule"].map((part) => screen.querySelector(part)?.textContent).join(),
);

function remember() {
  const progress = screens.map((screen, i) => [
    names[i],
    { stage: screen.dataset.stage, line: screen.querySelectorAll(".walk-move.earlier").length },
  ]);
  history.replaceState(Object.fromEntries(progress), "", `#${current + 1}`);
}

function recall(screen, { stage, line = 0 } = {}) {
  screen.dataset.stage = stagesOf(screen).includes(stage) ? stage : stagesOf(screen)[0];
  for (let i = 0; i < line; i++) walk(screen, 1);
}

for (const kind of ["moved", "click"]) addEventListener(kind, remember);

// Keys and buttons

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

const [next, previous] = [() => move(1), () => move(-1)];
const clicker = { PageDown: next, PageUp: previous };
const arrows = { ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous };
const others = {
  " ": next,
  Home: () => show(0),
  End: () => show(Infinity),
  Escape: () => document.activeElement.blur(),
  f: toggleFullScreen,
  n: () => $("speaker").click(),
};

// A slider or list that was touched last keeps the arrows, and a text box all but the clicker's keys.
function onKey(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isIn = (selector) => event.target.closest?.(selector);
  const isTyping = isIn("textarea, input:is([type=text], [type=number]), [contenteditable=true]");
  const isSliding = isIn(".noUi-handle, input[type=range], select");
  const action = clicker[key] ?? (isTyping ? null : (others[key] ?? (isSliding ? null : arrows[key])));
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

addEventListener("keydown", onKey, true);
addEventListener("click", ({ target }) => {
  target.closest(".widget-slider")?.querySelector(".noUi-handle").focus();
  if (target.closest(".options, [data-stage=asking]") && screens[current].dataset.stage !== "answered") next();
});
$("back").onclick = () => show(current - 1); // the buttons leave a walkthrough at once
$("forward").onclick = () => show(current + 1);
$("full").onclick = toggleFullScreen;

// On paper, a screen is a page, and a derivation shows all its lines.

addEventListener("beforeprint", () => {
  document.documentElement.classList.add("printing");
  screens.forEach(typeset);
  for (const screen of screens) fit(screen);
});
addEventListener("afterprint", () => {
  document.documentElement.classList.remove("printing");
  layOut();
});

// Starting

screens.forEach((screen, i) => {
  screen.querySelector(".walk")?.setAttribute("open", "");
  recall(screen, history.state?.[names[i]]);
});
const showFromAddress = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
addEventListener("hashchange", showFromAddress);
addEventListener("resize", layOut);
showFromAddress();

// A longer reading may shrink a screen. It does not grow back, or it would jump as a slider moves.
const sizes = new ResizeObserver(() =>
  requestAnimationFrame(() => fit(screens[current], Number(screens[current].dataset.fit))),
);
for (const outputs of document.querySelectorAll(".outputs")) sizes.observe(outputs);

MathJax.startup.promise.then(async () => {
  layOut();
  for (const screen of screens) {
    await new Promise((rested) => setTimeout(rested, 150));
    typeset(screen);
  }
});
