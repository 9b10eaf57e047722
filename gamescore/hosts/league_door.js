// In a teacher's page, opens the league over the lesson. LEAGUE is the text of its document, and TITLE its name.
// The frame has no origin, and is given the lab and the entries but nothing else of the desk's.

document.addEventListener("click", ({ target }) => {
  const door = target.closest("[data-league]");
  if (!door) return;
  const root = document.documentElement;
  const lesson = JSON.parse(atob(document.querySelector("#lesson").textContent));
  const setup = JSON.parse(door.dataset.league);
  lesson.recipes = lesson.recipes.filter(({ id }) => id === door.closest("[data-id]").dataset.id);
  setup.language = door.closest("[lang]").lang;
  setup.naming &&= !root.classList.contains("projecting");

  const cover = Object.assign(document.createElement("dialog"), { className: "league", ariaLabel: TITLE });
  const frame = Object.assign(document.createElement("iframe"), { title: TITLE, sandbox: "allow-scripts", srcdoc: LEAGUE });
  const given = { ...setup, lesson: JSON.stringify(lesson), files: self.gamescorePython, theme: root.dataset.theme };
  const hear = ({ source, data }) => source === frame.contentWindow && data === "close" && cover.close();
  frame.addEventListener("load", () => (frame.contentWindow.postMessage(given, "*"), frame.focus()), { once: true });
  addEventListener("message", hear);
  cover.onclose = () => (removeEventListener("message", hear), cover.remove());
  cover.append(frame);
  document.body.append(cover);
  cover.showModal();
});
