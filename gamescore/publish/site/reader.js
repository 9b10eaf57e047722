// What a page does without Python: its theme, sliders, "Start again" and the projector view.
// It follows page.js in one script.

const one = (selector) => document.querySelector(selector);
const every = (selector) => [...document.querySelectorAll(selector)];
const on = (name, action) => one(`#${name}`)?.addEventListener("click", action);
const root = document.documentElement;
const sendTo = startActivities();

function showTheme(theme) {
  root.dataset.theme = theme;
  one("#theme").setAttribute("aria-pressed", theme === "dark");
}
showTheme(root.dataset.theme);
on("theme", () => {
  showTheme(root.dataset.theme === "dark" ? "light" : "dark");
  stored("setItem", "gamescore theme", root.dataset.theme);
});

for (const slider of every(".slider")) {
  const handle = slider.querySelector("input");
  const frames = [...slider.querySelectorAll("[data-value]")];
  const move = () => {
    const { value } = frames[handle.value].dataset;
    frames.forEach((frame, place) => (frame.hidden = place !== handle.valueAsNumber));
    handle.setAttribute("aria-valuetext", value);
    slider.querySelector("output").textContent = value;
  };
  handle.addEventListener("input", move);
  move();
}

on("again", () => one("dialog").showModal());
on("keep", () => one("dialog").close());
on("clear", () => (forgetWork(), location.reload()));

// The step is in the address, so that a reload comes back to it.
const steps = every(".step");
let step = null;

function lastStep() {
  const curtain = steps.findIndex((each) => each.querySelector(".gs-shut"));
  return curtain < 0 ? steps.length - 1 : curtain;
}

function showStep(wanted) {
  const left = steps[step];
  const entering = (step === null) !== (wanted === null);
  step = wanted === null ? null : Math.max(0, Math.min(lastStep(), wanted));
  root.classList.toggle("projecting", step !== null);
  steps.forEach((each, place) => each.classList.toggle("now", place === step));
  one("#project").setAttribute("aria-pressed", step !== null);
  one("#place").textContent = `Step ${step + 1} of ${steps.length}`;
  try {
    history.replaceState(null, "", step === null ? "#" : `#step-${step + 1}`);
  } catch {
    // A learning platform's frame may forbid it.
  }
  if (entering) {
    for (const bet of every("[data-gamescore=bet]")) sendTo(bet, { do: "hands", value: step === null ? "no" : "yes" });
  }
  (steps[step] ?? left).focus({ preventScroll: step !== null });
  if (step !== null) scrollTo(0, 0);
}

// A step that is taller than the screen is shown to its end before the next one.
function advance(way) {
  const unseen = way > 0 ? steps[step].getBoundingClientRect().bottom - one(".bar").offsetTop : scrollY;
  if (unseen > 24) scrollBy(0, way * innerHeight * 0.7);
  else showStep(step + way);
}

on("project", () => showStep(0));
on("leave", () => showStep(null));
on("back", () => advance(-1));
on("next", () => advance(1));
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input,textarea,select");
  const turn = { PageDown: 1, PageUp: -1, ...(typing ? {} : { ArrowRight: 1, ArrowLeft: -1 }) }[event.key];
  if (step === null || event.altKey) return;
  if (turn) event.preventDefault(), advance(turn);
  if (event.key === "Escape") showStep(null);
});
const asked = location.hash.match(/^#step-(\d+)$/);
if (asked && steps.length) {
  showStep(asked[1] - 1);
  const reached = step; // the curtain is down until the work is back
  addEventListener("gamescore-ready", () => step === reached && showStep(asked[1] - 1));
}
addEventListener("gamescore-show", ({ target }) => step !== null && showStep(steps.indexOf(target.closest(".step"))));
