// Every screen is in the page already, so a move never waits for the kernel.
(() => {
  const $ = (id) => document.getElementById(id);
  const footers = JSON.parse($("footer").dataset.footers);
  const screens = [];
  for (const cell of document.querySelectorAll("[cell-index]")) {
    if (cell.querySelector(".jp-MarkdownCell")) screens.push([]);
    screens.at(-1)?.push(cell);
  }
  let current = 0;

  function show(index) {
    current = Math.max(0, Math.min(screens.length - 1, index));
    screens.forEach((cells, i) => cells.forEach((c) => c.classList.toggle("shown", i === current)));
    $("lesson").textContent = footers[current].lesson;
    $("minute").textContent = `${footers[current].minute}′`;
    $("place").textContent = `${current + 1} / ${screens.length}`;
    fit();
    document.activeElement.blur();
    history.replaceState(null, "", `#${current + 1}`); // so that a reload comes back here
  }

  // Shrink the picture until nothing on the screen scrolls.
  function fit() {
    const [stage, cells] = [$("rendered_cells"), screens[current]];
    document.querySelector(".shown .walk")?.setAttribute("open", "");
    const overflows = () =>
      cells.reduce((height, cell) => height + cell.offsetHeight, 0) > 0.985 * stage.clientHeight;
    for (let percent = 100; percent >= 50; percent -= 2) {
      stage.style.setProperty("--fit", percent / 100);
      if (!overflows()) break;
    }
  }

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  }

  // A walkthrough cancels the event while it has another line to show.
  function move(by) {
    const event = new CustomEvent("walk", { detail: by, cancelable: true });
    document.querySelector(".shown .walk")?.dispatchEvent(event);
    if (!event.defaultPrevented) show(current + by);
  }

  const next = () => move(1);
  const previous = () => move(-1);
  const clicker = { PageDown: next, PageUp: previous };
  const keyboard = {
    ArrowRight: next,
    ArrowDown: next,
    " ": next,
    ArrowLeft: previous,
    ArrowUp: previous,
    Home: () => show(0),
    End: () => show(Infinity),
    f: toggleFullScreen,
  };

  function onKey(event) {
    // A slider or list that has the focus keeps the arrows, but never the clicker's keys.
    const inControl = event.target.closest(".noUi-handle, select");
    const action = clicker[event.key] ?? (inControl ? undefined : keyboard[event.key]);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  const showFromAddress = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
  addEventListener("keydown", onKey, true);
  addEventListener("hashchange", showFromAddress);
  $("back").onclick = () => show(current - 1); // the buttons leave a walkthrough at once
  $("forward").onclick = () => show(current + 1);
  $("full").onclick = toggleFullScreen;
  showFromAddress();
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  screens.flat().forEach((cell) => sizes.observe(cell));
})();
