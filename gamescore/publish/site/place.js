// Takes the reader to the same place in another language. It follows reader.js in one script.
//
// Longer words make other steps and other heights, so a place is told by the notebook's cell:
// which one, which of the parts that steps have cut it into, and how far down that part.

const partsOf = (cell) => every(`[data-cell="${CSS.escape(cell)}"]`);

function placeNow() {
  const within = step === null ? ".step" : ".now";
  const cells = every(`${within} > [data-cell]${step === null ? "" : ":not(.recalled, .teacher)"}`);
  const here = step === null ? scrollY > 0 && cells.find((each) => each.getBoundingClientRect().bottom > 0) : cells[0];
  if (!here) return {};
  const { top, height } = here.getBoundingClientRect();
  const place = { cell: here.dataset.cell, part: partsOf(here.dataset.cell).indexOf(here) };
  return step === null ? { ...place, down: (-top / (height || 1)).toFixed(3) } : place;
}

function goToPlace({ cell, part, down }) {
  const parts = partsOf(cell ?? "");
  const here = parts[part] ?? parts.at(-1);
  if (!here) return;
  if (down === undefined) return giveBack(), showStep(steps.indexOf(here.closest(".step")));
  const { top, height } = here.getBoundingClientRect();
  scrollBy(0, top + down * height);
}

const languageMenu = one("body > .languages details");
for (const link of languageMenu?.querySelectorAll("a") ?? []) {
  link.addEventListener("click", async (event) => {
    if (link.hasAttribute("aria-current")) return event.preventDefault(), (languageMenu.open = false);
    const place = placeNow();
    link.hash = new URLSearchParams(place);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for another tab
    event.preventDefault();
    const work = await settledWork();
    if (work && KEPT_APART) link.hash = new URLSearchParams({ ...place, work }); // one that is too long is refused
    location.assign(link.href);
  });
}
document.addEventListener("click", ({ target }) => languageMenu && !languageMenu.contains(target) && (languageMenu.open = false));
languageMenu?.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !languageMenu.open) return;
  event.stopPropagation();
  languageMenu.open = false;
  languageMenu.querySelector("summary").focus();
});

// The page changes as the work comes back and the curtain lifts, so the place is found again.
const arrival = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
if (arrival.cell || arrival.work) {
  let moved = false;
  for (const act of ["wheel", "pointerdown", "keydown"]) addEventListener(act, () => (moved = true), { once: true, capture: true });
  const arrive = () => moved || goToPlace(arrival);
  setAddress("#");
  arrive();
  addEventListener("load", arrive);
  addEventListener("gamescore-ready", () => requestAnimationFrame(arrive));
}
