// A copy of the typeset sheet stands in for the whole page while it prints: see sheet.css.
for (const button of document.querySelectorAll(".sheet > button[hidden]")) {
  button.hidden = false;
  button.onclick = () => {
    document.querySelector("body > .sheet")?.remove();
    const copy = document.body.appendChild(button.parentElement.cloneNode(true));
    addEventListener("afterprint", () => copy.remove(), { once: true });
    print();
  };
}
