// Runs when a background loads, and makes the figure usable without a mouse or eyes: ipywidgets
// gives slider handles, play buttons and images no accessible name, and has no setting for one.
const label = (triesLeft) => {
  const figure = this.closest(".logreg-live");
  if (!figure?.querySelector(".logreg-caption")) {
    return triesLeft && setTimeout(label, 100, triesLeft - 1);
  }
  if (figure.dataset.labeled) return;
  figure.dataset.labeled = "yes";
  figure.querySelector(".logreg-controls").addEventListener("keydown", (event) => {
    // JupyterLab would take these keys to change cells or slides.
    if (/^(Arrow.*|Enter| )$/.test(event.key) && !event.shiftKey) event.stopPropagation();
  });
  const nameOf = (control) => control.querySelector(".widget-label").textContent;
  for (const slider of figure.querySelectorAll(".widget-slider")) {
    const handle = slider.querySelector("[role=slider]");
    const readout = slider.querySelector(".widget-readout");
    // Left alone, a log slider would announce its exponent.
    const announce = () => {
      if (handle.ariaValueText !== readout.textContent) handle.ariaValueText = readout.textContent;
    };
    const watcher = new MutationObserver(announce);
    watcher.observe(readout, { childList: true });
    watcher.observe(handle, { attributeFilter: ["aria-valuetext"] });
    announce();
    handle.ariaLabel = nameOf(slider);
  }
  for (const choice of figure.querySelectorAll(".widget-radio")) {
    Object.assign(choice, { role: "radiogroup", ariaLabel: nameOf(choice) });
    const group = `choice-${Math.random()}`; // arrow keys move only among buttons of one name
    for (const button of choice.querySelectorAll("input")) button.name = group;
  }
  figure.querySelectorAll(".widget-play button").forEach((button, index) => {
    button.ariaLabel = button.title = ["Play or pause", "Back to the start", "Repeat"][index];
  });
  figure.querySelector(".widget-image").alt = "";
  figure.querySelector(".logreg-caption").role = "status";
};
label(100);
