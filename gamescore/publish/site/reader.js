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
let resumeAt = history.state?.resumeAt ?? 0;
let giveBack = () => {};

function lastStep() {
  const curtain = steps.findIndex((each) => each.querySelector(".gs-shut"));
  return curtain < 0 ? steps.length - 1 : curtain;
}

// Each step is named by its heading or its first words, except behind the curtain.
function listSteps() {
  const last = lastStep();
  const names = [":is(h1, h2, h3)", ".gs-title", "p"].map((name) => `.cell:not(.teacher, .recalled) ${name}`);
  one("#place").replaceChildren(...steps.map((each, place) => {
    const named = place <= last && names.map((name) => each.querySelector(name)).find(Boolean);
    const values = { step: place + 1, steps: steps.length, title: named && named.textContent.replace(/^(.{60}\S*)\s.*/s, "$1…") };
    const words = (named ? WORDS.namedStep : WORDS.step).replace(/\{(\w+)\}/g, (_, name) => values[name]);
    const option = new Option(words, place, false, place === step);
    option.disabled = place > last;
    return option;
  }));
}

// A step that speaks of the picture before it borrows it. The first bet borrows the opening words.
function recall(now) {
  const before = steps.slice(0, step).flatMap((each) => [...each.querySelectorAll(":scope > .picture")]);
  const picture = before.at(-1) ?? steps[0].querySelector(".cell:not(.teacher)");
  if (!picture) return;
  const home = new Comment();
  picture.replaceWith(home);
  picture.classList.add("recalled");
  now.prepend(picture);
  giveBack = () => {
    picture.classList.remove("recalled");
    home.replaceWith(picture);
    giveBack = () => {};
  };
}

const below = () => steps[step].getBoundingClientRect().bottom - one(".bar").offsetTop;
const SIZES = [28, 26, 24, 22, 21, 20, 19, 18, 17]; // of the words, on a screen of 1280 × 720

// The largest type at which the step fits, with its words above its main thing or beside it.
// A step that is in use only ever shrinks, and keeps its layout.
function fit(inUse = false) {
  const now = steps[step];
  const parts = [...now.querySelectorAll(":scope > .cell:not(.teacher) > *")].filter((each) => each.offsetHeight);
  const large = (selector) => parts.findLast((each) => each.matches(selector));
  const main = large(".picture > :not(pre)") ?? large(".gs-host, .still") ?? large(".code");
  const was = [Number(now.style.getPropertyValue("--size")), now.classList.contains("beside")];
  const twoColumns = main && parts.some((each) => each !== main && !each.matches("h1, h2, h3"));
  const layouts = inUse ? [was[1]] : twoColumns && innerWidth > innerHeight ? [false, true] : [false];
  if (!inUse) for (const each of now.querySelectorAll(".cell > *")) each.classList.toggle("sight", each === main);
  const lay = (size, beside) => {
    now.style.setProperty("--size", size);
    now.classList.toggle("beside", beside);
    return below() + scrollY;
  };
  for (const size of SIZES.filter((each) => !inUse || each <= was[0])) {
    const fits = (beside) => lay(size, beside) <= 0 && parts.every((each) => each.scrollWidth <= each.clientWidth + 1);
    if (layouts.some(fits)) return;
  }
  const least = SIZES.at(-1);
  if (inUse) lay(...was);
  else lay(least, layouts.length > 1 && lay(least, true) < lay(least, false));
}

// An activity that has only now come to life, or a curtain that lifts, is a new thing to fit.
const onShow = () => [...steps[step].querySelectorAll("[data-gamescore]")].filter((each) => each.offsetHeight).map((each) => each.dataset.id).join();
let fittedFor;
function refit(afresh) {
  if (step === null) return;
  if (afresh || fittedFor !== onShow()) fit(), listSteps();
  else if (below() + scrollY > 0) fit(true);
  fittedFor = onShow();
}
const growth = new ResizeObserver(() => requestAnimationFrame(() => refit(false)));
addEventListener("resize", () => refit(true));
document.fonts.ready.then(() => refit(true));

function setAddress(hash) {
  try {
    history.replaceState({ resumeAt }, "", hash);
  } catch {
    // A learning platform's frame may forbid it.
  }
}

function showStep(wanted) {
  const entering = (step === null) !== (wanted === null);
  giveBack();
  steps[step]?.classList.remove("turned");
  growth.disconnect();
  step = wanted === null ? null : Math.max(0, Math.min(lastStep(), wanted));
  resumeAt = step ?? resumeAt;
  const now = steps[resumeAt];
  root.classList.toggle("projecting", step !== null);
  steps.forEach((each, place) => each.classList.toggle("now", place === step));
  one("#project").setAttribute("aria-pressed", step !== null);
  setAddress(step === null ? "#" : `#step-${step + 1}`);
  if (entering) {
    for (const bet of every("[data-gamescore=bet]")) sendTo(bet, { do: "hands", value: step === null ? "no" : "yes" });
  }
  now.focus({ preventScroll: true });
  if (step === null) return one("#place").replaceChildren(), now.scrollIntoView();
  if ("recalls" in now.dataset) recall(now);
  scrollTo(0, 0);
  refit(true);
  growth.observe(now);
}

// Before a step is left, its replay is played, its rule card is turned, and its foot is shown.
function advance(way) {
  const now = steps[step];
  const unturned = now.querySelector(".gs-ours") && now.classList.contains("turned") !== way > 0;
  const move = now.querySelector(`.cell:not(.recalled) .gs-turn[data-do][data-value=${way > 0 ? "next" : "back"}]`);
  if (move && !move.closest("[inert]")) move.click();
  else if ((way > 0 ? below() : scrollY) > 24) scrollBy(0, way * innerHeight * 0.7);
  else if (unturned) now.classList.toggle("turned"), scrollTo(0, 0), refit(true);
  else showStep(step + way);
}

on("project", () => showStep(resumeAt));
on("leave", () => showStep(null));
on("back", () => advance(-1));
on("next", () => advance(1));
one("#place")?.addEventListener("change", ({ target }) => showStep(Number(target.value)));
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input,textarea,select");
  const turn = { PageDown: 1, PageUp: -1, ...(typing ? {} : { ArrowRight: 1, ArrowLeft: -1 }) }[event.key];
  if (step === null || event.altKey) return;
  if (turn) event.preventDefault(), advance(turn);
  // In a box of code, Escape frees the Tab key.
  if (event.key === "Escape" && !event.target.closest("gs-editor")) showStep(null);
});
const asked = location.hash.match(/^#step-(\d+)$/);
if (asked && steps.length) {
  showStep(asked[1] - 1);
  const reached = step; // the curtain is down until the work is back
  addEventListener("gamescore-ready", () => step === reached && showStep(asked[1] - 1));
}
addEventListener("gamescore-show", ({ target }) => step !== null && showStep(steps.indexOf(target.closest(".step"))));
