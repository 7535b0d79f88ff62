// The menu, the language switch, and MathJax's settings.
"use strict";

window.MathJax = {
  tex: { packages: { "[-]": ["noundefined", "noerrors", "physics"] } },
  options: { enableMenu: false }, // its items load more files
  chtml: { matchFontHeight: false, scale: 1.1, mtextInheritFont: true },
  startup: {
    elements: [".math"],
    pageReady: () => MathJax.startup.defaultPageReady().then(afterTypesetting),
  },
};

// Typesetting moves the text, so return to the linked heading unless the reader has moved on.
let hasMoved = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
for (const kind of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(kind, () => (hasMoved = true), { once: true, passive: true });
}

function afterTypesetting() {
  letLongFormulasScroll();
  addEventListener("resize", letLongFormulasScroll);
  if (!hasMoved) document.querySelector(":target")?.scrollIntoView();
  document.body.classList.add("typeset");
}

// A formula in a line of text cannot wrap.
function letLongFormulasScroll() {
  const long = [...document.querySelectorAll(".math > mjx-container")].filter(
    (formula) => !formula.closest(".walk-formula, .quiz-words, .sheet-formula") && formula.offsetWidth > formula.closest("p, li, main").clientWidth,
  );
  for (const formula of long) formula.parentElement.classList.add("long");
}
document.addEventListener("toggle", letLongFormulasScroll, true);

// A link to an optional section, or into one, opens it.
function openTarget() {
  const target = document.querySelector(":target");
  const own = target?.closest("section")?.querySelector(":scope > .optional");
  for (const fold of [own, target?.closest(".optional")]) fold?.setAttribute("open", "");
}
addEventListener("hashchange", openTarget);
openTarget();

const menu = document.getElementById("menu");
const showMenu = (open) => menu.setAttribute("aria-expanded", open);
document.addEventListener("click", ({ target }) => {
  if (menu.contains(target)) showMenu(menu.getAttribute("aria-expanded") === "false");
  else if (!target.closest("#contents form")) showMenu(false);
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));

// The editions match heading for heading, so the switch can keep the reader's place.
document.getElementById("language").addEventListener("click", ({ currentTarget: link }) => {
  const passed = [...document.querySelectorAll("[id^='section-']")].filter(
    (mark) => !mark.closest(".optional:not([open])") && mark.getBoundingClientRect().top < innerHeight / 4,
  );
  link.hash = passed.length > 1 ? passed.at(-1).id : "";
});
