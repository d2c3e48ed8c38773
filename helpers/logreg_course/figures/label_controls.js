// Runs when a background loads. ipywidgets gives slider handles, play buttons and images no
// accessible name, and has no setting for one.
const label = (triesLeft) => {
  const figure = this.closest(".logreg-live");
  if (!figure?.querySelector(".logreg-caption")) {
    return triesLeft && setTimeout(label, 100, triesLeft - 1);
  }
  for (const control of figure.querySelectorAll(".widget-slider, .widget-radio")) {
    const name = control.querySelector(".widget-label").textContent;
    control.querySelector("[role=slider], .widget-radio-box").ariaLabel = name;
    control.querySelector(".widget-radio-box")?.setAttribute("role", "radiogroup");
  }
  figure.querySelectorAll(".widget-play button").forEach((button, index) => {
    button.ariaLabel = button.title = ["Play or pause", "Back to the start", "Repeat"][index];
  });
  figure.querySelector(".widget-image").alt = "";
  figure.querySelector(".logreg-caption").role = "status";
};
label(100);
