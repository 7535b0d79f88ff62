// The "Run lesson" button, and a lesson's folded sections. Each of JupyterLab's own ways to run a
// notebook scrolls away from the reader, and stops at the first exercise that they left broken.
(() => {
  const COMMAND = "zhou-ch10:run-lesson";
  const WORDS = {
    en: { open: "Open this section", early: "This cell needs those above it. Click here to ▶ Run lesson." },
    zh: { open: "展开这一节", early: "这个单元格要用到前面的代码。点这里 ▶ 运行本课。" },
  };
  const STYLE = `
    .jp-Toolbar [data-command="${COMMAND}"] { background: #0072b2; border-radius: 4px; margin: 0 6px; }
    .jp-Toolbar [data-command="${COMMAND}"] .jp-ToolbarButtonComponent-label {
      color: white; font-weight: 600; padding: 0 8px;
    }
    .lesson-early { margin: 6px 0 0 calc(var(--jp-cell-prompt-width) + 13px); padding: 0.5em 1.2em;
      border: none; border-radius: 2em; background: #0072b2; color: white; font: inherit; cursor: pointer }
    .lesson .jp-showHiddenCellsButton { color: #0a7fc2; font-size: var(--jp-content-font-size1); cursor: pointer }
    .lesson .jp-showHiddenCellsButton > div { display: none }
    .lesson .jp-showHiddenCellsButton::after { content: var(--lesson-open) }`;
  // Such a cell only shows something, so it can run at any time, and no other needs it.
  const ONLY_SHOWS = /^(explore\.\w+|walkthrough)\(("[^"]*"|\w+=|[-\d., ])*\)$|^(my_\w+ = .*\n+)*worked\.\w+\(.*\)$/;

  const sourceOf = (cell) => cell.model.sharedModel.getSource();
  const codeCells = (notebook) => notebook.widgets.filter((cell) => cell.model.type === "code");
  // The build signs a still picture that depends on nothing but its own cell.
  const isDrawn = (cell) => cell.model.outputs.get(0)?.metadata.drawn_by === sourceOf(cell);
  const isLesson = (notebook) => notebook.widgets.some((cell) => cell.model.getMetadata("tags")?.includes("setup"));
  const wordsFor = (notebook) => WORDS[/\p{Script=Han}/u.test(sourceOf(notebook.widgets[0])) ? "zh" : "en"];

  // For each panel whose kernel has run the lesson: the cells that wait for their section to open.
  const waiting = new WeakMap();
  const running = new Set();

  // Sending a cell wipes its stored picture, so only one is sent ahead. That keeps the kernel busy.
  async function runCells(cells, sessionContext) {
    const send = (cell) => cell && !cell.isDisposed && cell.constructor.execute(cell, sessionContext);
    let running = send(cells[0]);
    for (const following of [...cells.slice(1), null]) {
      let next = send(following);
      const { status, ename } = (await running)?.content ?? {};
      if (ename === "KeyboardInterrupt") return;
      // After an error, the kernel drops what it has been sent.
      if (status === "error" && (await next)?.content?.status === "aborted") next = send(following);
      running = next;
    }
  }

  async function run(panel) {
    const { content: notebook, sessionContext } = panel;
    await sessionContext.ready;
    if (sessionContext.hasNoKernel) await sessionContext.changeKernel({ name: "python3" });
    const cells = codeCells(notebook).filter((cell) => !isDrawn(cell));
    const later = new Set(cells.filter((cell) => cell.isHidden && ONLY_SHOWS.test(sourceOf(cell).trim())));
    waiting.delete(panel);
    await runCells(cells.filter((cell) => !later.has(cell)), sessionContext);
    waiting.set(panel, later);
    await runUnfolded(panel);
  }

  function runUnfolded(panel) {
    const later = waiting.get(panel) ?? new Set();
    const due = [...later].filter((cell) => !cell.isHidden);
    for (const cell of due) later.delete(cell);
    return runCells(due, panel.sessionContext);
  }

  // A link to a heading opens its section, and those that hold it.
  function unfold(notebook, fragment) {
    const name = decodeURIComponent(fragment.slice(1));
    const headings = notebook.widgets.flatMap((cell) => {
      const [, marks, words] = (cell.model.type === "markdown" && sourceOf(cell).match(/^(#+) (.+)/m)) || [];
      return marks ? [{ cell, level: marks.length, names: [`cell-id=${cell.model.id}`, words.replaceAll(" ", "-")] }] : [];
    });
    const target = headings.findIndex(({ names }) => names.includes(name));
    const holders = [];
    for (const heading of headings.slice(0, target + 1).reverse()) {
      if (heading.level < (holders[0]?.level ?? Infinity)) holders.unshift(heading);
    }
    for (const { cell } of holders) cell.headingCollapsed = false;
  }

  // Under a cell that missed a name from an earlier one, until either is run.
  function offerToRun(panel, { header, parent_header: request, content }, runLesson) {
    const [, name] = (header.msg_type === "error" && content.evalue.match(/^name '(\w+)' is not defined/)) || [];
    if (!name || waiting.has(panel) || !isLesson(panel.content)) return;
    const cells = codeCells(panel.content);
    const place = cells.findIndex((cell) => cell.outputArea.future?.msg.header.msg_id === request.msg_id);
    if (place < 0 || !cells.slice(0, place).some((cell) => sourceOf(cell).split(/\W+/).includes(name))) return;
    const [button, cell] = [document.createElement("button"), cells[place]];
    Object.assign(button, { className: "lesson-early", textContent: wordsFor(panel.content).early, onclick: runLesson });
    cell.node.append(button);
    cell.model.outputs.changed.connect((outputs) => outputs.length || button.remove());
  }

  // Shift+Enter moves on to the next cell, which a worked solution then pushes screens away.
  function showItsStart({ content: notebook }, { parent_header: request, content }) {
    const place = notebook.widgets.findIndex((cell) => cell.outputArea?.future?.msg.header.msg_id === request.msg_id);
    if (!content.metadata?.worked || place !== notebook.activeCellIndex - 1) return;
    const { node } = notebook.widgets[place];
    const growing = new ResizeObserver(() => notebook.scrollToItem(place, "start"));
    growing.observe(node);
    for (const input of ["wheel", "keydown", "pointerdown"]) addEventListener(input, () => growing.disconnect(), { once: true, capture: true });
  }

  function adopt(panel, runLesson) {
    const { content: notebook, sessionContext } = panel;
    const setFragment = notebook.setFragment.bind(notebook);
    notebook.setFragment = (fragment) => {
      unfold(notebook, fragment);
      return setFragment(fragment);
    };
    notebook.cellCollapsed.connect(() => setTimeout(runUnfolded, 0, panel));
    sessionContext.iopubMessage.connect((_, message) => offerToRun(panel, message, runLesson));
    sessionContext.iopubMessage.connect((_, message) => running.has(panel) || showItsStart(panel, message));
    sessionContext.kernelChanged.connect(() => waiting.delete(panel));
    sessionContext.statusChanged.connect((_, status) => status.endsWith("restarting") && waiting.delete(panel));
    panel.context.ready.then(() => {
      if (!isLesson(notebook)) return;
      notebook.addClass("lesson");
      notebook.node.style.setProperty("--lesson-open", `"${wordsFor(notebook).open}"`);
    });
  }

  // An explorer is taller than its stored picture. Until `done`, hold still whichever cell is in
  // the middle of the window. A browser's own anchoring slips when the output in view is replaced.
  async function holdPlace(notebook, done) {
    const pane = notebook.outerNode;
    const depth = (cell) => cell.node.getBoundingClientRect().top + pane.scrollTop;
    const anchoring = pane.style.overflowAnchor;
    pane.style.overflowAnchor = "none";
    let cell, scrolled;
    while (!done()) {
      if (pane.scrollTop !== scrolled) {
        const middle = pane.getBoundingClientRect().top + pane.clientHeight / 2;
        cell = notebook.widgets.find((cell) => cell.node.getBoundingClientRect().bottom > middle);
      }
      const before = cell && depth(cell);
      scrolled = pane.scrollTop;
      await new Promise(requestAnimationFrame);
      const readerScrolled = pane.scrollTop !== scrolled;
      const moved = cell?.isAttached && notebook.isVisible && depth(cell) - before;
      if (Math.abs(moved) >= 1) pane.scrollTop += moved;
      if (!readerScrolled) scrolled = pane.scrollTop;
    }
    pane.style.overflowAnchor = anchoring;
  }

  function activate({ commands, docRegistry, shell }) {
    document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
    docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => adopt(panel, () => commands.execute(COMMAND)) });
    commands.addCommand(COMMAND, {
      isEnabled: () => !running.has(shell.currentWidget),
      async execute() {
        const panel = shell.currentWidget;
        running.add(panel);
        commands.notifyCommandChanged(COMMAND);
        let settled = Infinity;
        holdPlace(panel.content, () => performance.now() > settled || panel.isDisposed);
        try {
          await run(panel);
        } finally {
          settled = performance.now() + 500; // the last explorer draws itself
          running.delete(panel);
          commands.notifyCommandChanged(COMMAND);
        }
      },
    });
  }

  // What JupyterLab asks of a prebuilt extension. With no imports, it needs no bundler.
  const plugin = { id: "zhou-ch10:plugin", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["zhou-ch10"] = { init() {}, get: async () => () => plugin };
})();
