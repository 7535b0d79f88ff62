// Brings the reader to the very place: by a link, from the other language, and after a reload.
// A place is a block (see tools/site/places.py), how far down it the reader is, and the open folds.
"use strict";

history.scrollRestoration = "manual"; // the browser would count pixels before formulas are typeset

const BLOCKS = "main [id^='section-']";
const folds = [...document.querySelectorAll("main details:not(.walk, .walk *, .quiz *)")];
const topOfText = () => document.querySelector("header").offsetHeight + 16;

function currentPlace() {
  const line = topOfText();
  const block = [...document.querySelectorAll(BLOCKS)].find(
    (each) => each.getBoundingClientRect().bottom > line && each.checkVisibility(),
  );
  const open = folds.flatMap((fold, index) => (fold.open ? index : []));
  if (!block || scrollY === 0) return { open };
  const { top, height } = block.getBoundingClientRect();
  return { id: block.id, part: (line - top) / (height || 1), open, isVeiled: !!block.closest("[data-veil]") };
}

let keepInView = null; // until the page has settled, or the reader moves

function reveal(block, staysVeiled) {
  for (let fold = block; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  if (!staysVeiled) block.closest("[data-veil]")?.click(); // as if the prediction were skipped
}

function returnTo({ id, part, open, isVeiled }) {
  folds.forEach((fold, index) => (fold.open = open.includes(index)));
  const block = id && document.getElementById(id);
  if (!block) return () => scrollTo(0, 0);
  reveal(block, isVeiled);
  return () => {
    const { top, height } = block.getBoundingClientRect();
    scrollBy(0, top + part * height - topOfText());
  };
}

// A heading goes to the top. Anything else is tinted, and keeps the lines that lead to it in view.
function goTo(target) {
  const block = target.querySelector(BLOCKS) ?? target.closest(BLOCKS) ?? target;
  const isHeading = block.matches("h1, h2, h3, h4, #equation-index");
  reveal(block);
  if (isHeading) block.parentElement.querySelector(":scope > .optional")?.setAttribute("open", "");
  else block.classList.add("found");
  return () => scrollBy(0, block.getBoundingClientRect().top - topOfText() - (isHeading ? 0 : innerHeight / 6));
}

function arrive() {
  const fragment = decodeURIComponent(location.hash.slice(1));
  const target = fragment && document.getElementById(fragment);
  const sent = fragment.startsWith("place=") && JSON.parse(fragment.slice("place=".length));
  if (sent) history.replaceState(sent, "", location.pathname);
  document.querySelector(".found")?.classList.remove("found");
  keepInView = history.state ? returnTo(history.state) : target ? goTo(target) : null;
  keepInView?.();
}

function remember() {
  if (!keepInView) history.replaceState(currentPlace(), "");
}

function letGo() {
  keepInView = null;
}

function settle() {
  keepInView?.();
  letGo();
}

for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, letGo, { passive: true });
new ResizeObserver(() => keepInView?.()).observe(document.querySelector("main"));
addEventListener("load", () => keepInView?.());
document.addEventListener("typeset", settle);

// On a page that is already there. The browser's own jump to a fragment comes after the event.
function arriveAgain() {
  arrive();
  requestAnimationFrame(() => document.body.matches(".typeset") && settle());
}
addEventListener("popstate", arriveAgain);
addEventListener("pageshow", ({ persisted }) => persisted && arriveAgain());

let stillness;
function rememberSoon() {
  clearTimeout(stillness);
  stillness = setTimeout(remember, 100);
}
addEventListener("scroll", rememberSoon);
addEventListener("toggle", rememberSoon, true);
addEventListener("beforeunload", remember);
addEventListener("click", ({ target }) => target.closest("a") && remember());

document.getElementById("language").addEventListener("click", ({ currentTarget: link }) => {
  link.hash = `place=${encodeURIComponent(JSON.stringify(currentPlace()))}`;
});
arrive();
