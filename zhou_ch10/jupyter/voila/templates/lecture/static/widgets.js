// On a busy machine Voilà can give up on an output, with "model not found", a moment before it has
// the widget. Such an output is shown again here.
for (const cell of document.querySelectorAll("[cell-index]")) {
  const outputs = [...cell.querySelectorAll("script[type*=cell-output]")];
  const id = outputs.map((output) => output.text.match(/"model_id": ?"(\w+)"/)?.[1]).find(Boolean);
  if (!id) continue;
  const timer = setInterval(async () => {
    if (cell.querySelector(".explorer")) return clearInterval(timer);
    const failed = cell.querySelector(".jp-OutputArea-output.jupyter-widgets");
    const manager = window.jupyterapp?.widgetManager;
    if (!failed || !manager?.has_model(id)) return;
    clearInterval(timer);
    const { luminoWidget } = await manager.create_view(await manager.get_model(id));
    failed.textContent = "";
    luminoWidget.constructor.attach(luminoWidget, failed);
  }, 300);
}
