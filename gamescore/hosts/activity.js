// Shows an activity's HTML, sends its events back, and keeps focus and typed text. It knows no game.
//
//   data-move, data-try, data-pick, data-ready, data-do (with data-value)   a click
//   data-live="action"     typing or choosing        data-enter="action"    Enter in a field
//   data-upload="action"   a file, as base64         data-enter="" moves on to the next field
//   data-copy, data-print  done here, on the element that their selector names
//   data-download          the answer to this click has a file     data-show="id"  go to that activity
//   data-keys="action"     a row that takes a digit or Delete; ↑ and ↓ move among such rows
//   data-summon            is brought into view when it appears
//   data-key               an element with another key is a new one, so its typed text goes
//   data-focus             takes the focus when it appears; data-rest holds it when nothing else can
//   data-in-view           is scrolled to after a button is pressed
//   data-viewer            who has a shared device: nothing of one viewer's is left for the next

const CLICKS = "[data-move],[data-try],[data-pick],[data-ready],[data-do],[data-copy],[data-print],[data-show]";
const PLAYABLE = "[data-ready],[data-move],[data-pick]";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TYPING_PAUSE = 250; // milliseconds
const PART = 3_000_000; // bytes
const PATIENCE = 2500;
const HOLDING = 120000;
const RUNNING = ".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Notebook-ExecutionIndicator[data-status=busy]";
const SCROLLER = ".jp-NotebookPanel:not(.lm-mod-hidden) .jp-WindowedPanel-outer";
const OUR_KEYS = "data-lm-suppress-shortcuts"; // keys are for the board, not for JupyterLab

function alike(old, fresh) {
  return old.nodeName === fresh.nodeName && old.dataset?.key === fresh.dataset?.key;
}

// Change only what differs, so that focus, scrolling and movement carry on.
function morph(old, fresh, added) {
  const wanted = [...fresh.childNodes];
  let here = old.firstChild;
  wanted.forEach((child, index) => {
    let match = here;
    if (child.dataset?.key) while (match && !alike(match, child)) match = match.nextSibling;
    const neededLater = () => here.dataset?.key && wanted.slice(index).some((c) => alike(here, c));
    if (match && alike(match, child)) {
      while (here !== match) here = drop(here);
      here = match.nextSibling;
      update(match, child, added);
    } else {
      old.insertBefore(child, here);
      added.push(child);
      if (here && !neededLater()) here = drop(here);
    }
  });
  while (here) here = drop(here);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function update(old, fresh, added) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const chosen = (select) => select.querySelector("[selected]")?.value;
  const choice = old.nodeName === "SELECT" && chosen(old) !== chosen(fresh) && chosen(fresh);
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && name !== OUR_KEYS && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // A field that has been typed in ignores its attribute and children, so its text stays.
  morph(old, fresh, added);
  if (choice) old.value = choice;
}

function middle(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// The control that is closest to a point; given a direction, the closest that way.
function nearest(controls, [x, y], [dx, dy] = [0, 0]) {
  const cost = (control) => {
    const [a, b] = middle(control).map((value, axis) => value - [x, y][axis]);
    if (!dx && !dy) return Math.hypot(a, b);
    const along = a * dx + b * dy;
    return along > 4 ? along + 3 * Math.abs(a * dy + b * dx) : Infinity;
  };
  const costs = controls.map((control) => [cost(control), control]);
  return costs.filter(([cost]) => cost < Infinity).sort((a, b) => a[0] - b[0])[0]?.[1];
}

function printAlone(element) {
  const sheet = element.cloneNode(true);
  sheet.classList.add("gs", "gs-printing");
  document.body.append(sheet);
  window.addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}

async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.innerText);
  } catch {
    getSelection().selectAllChildren(element);
    document.execCommand("copy");
  }
}

function inBase64(blob) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(reader.result?.split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

function download([name, text]) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

function goTo(host, id, part) {
  const lesson = host.closest(".jp-Notebook") ?? document;
  const activity = lesson.querySelector(`[data-id="${CSS.escape(id)}"]`);
  activity?.dispatchEvent(new Event("gamescore-show", { bubbles: true }));
  (part ?? activity)?.scrollIntoView({ block: "center" });
  (part ? part.querySelector("[data-focus],[data-rest]") : activity?.querySelector("button,input"))?.focus({ preventScroll: true });
}

// Typed text gives way to what the activity now holds.
function refill(field) {
  if (field.nodeName === "SELECT") [...field.options].forEach((option) => (option.selected = option.defaultSelected));
  else if (field.type !== "file" && field.value !== field.defaultValue) field.value = field.defaultValue;
  field.dispatchEvent(new Event("gamescore-refill", { bubbles: true }));
}

// Takes over `host`, whose HTML may be the activity's first frame. Returns { show(frame), flush(), stop() }.
export function mount(host, send) {
  const stage = document.createElement("div");
  const voice = document.createElement("div");
  stage.append(...host.childNodes);
  voice.className = "gs-voice";
  voice.setAttribute("aria-live", "polite");
  host.append(stage, voice);
  host.setAttribute(OUR_KEYS, "true");
  // JupyterLab's shortcuts match whatever has the focus, before they look at what it is inside.
  host.addEventListener("focusin", ({ target }) => target.setAttribute(OUR_KEYS, "true"));
  let stamp, epoch, downloading, timer, timed, typing, lastPlayed, pressed, viewer;
  const all = (selector) => [...stage.querySelectorAll(selector)];

  function act(action, value = "") {
    if (action !== "tick") flush();
    const fields = Object.fromEntries(all("[name]").map((field) => [field.name, field.value]));
    send({ do: action, value, fields, stamp });
  }

  function flush() {
    if (!typing) return;
    const { field, wait } = typing;
    typing = undefined;
    clearTimeout(wait);
    act(field.dataset.live, field.value);
  }

  function press(control, clicks) {
    const data = control.dataset;
    const move = data.move ?? data.try;
    if (control.matches(PLAYABLE)) lastPlayed = middle(control);
    if (clicks > 1 && !data.do) return; // the second half of a double click
    downloading ||= data.download !== undefined;
    if (move !== undefined) act("move", move);
    else if (data.pick !== undefined) act("pick", data.pick);
    else if (data.ready !== undefined) act("ready");
    else if (data.copy) copy(stage.querySelector(data.copy)).then(() => act("copied"));
    else if (data.print) printAlone(stage.querySelector(data.print));
    else if (data.show) goTo(host, data.show);
    else (pressed = true), act(data.do, data.value);
  }

  host.addEventListener("click", (event) => {
    const control = event.target.closest(CLICKS);
    if (control) press(control, event.detail);
  });

  // End to end, in parts that a kernel will take, and then the list of them.
  async function uploadAll(files, { upload, limit }) {
    const whole = new Blob(files);
    for (let at = 0; at < whole.size && whole.size <= limit; at += PART) {
      act(`${upload}_part`, `${at} ${await inBase64(whole.slice(at, at + PART))}`);
    }
    if (files.length) act(upload, JSON.stringify(files.map((each) => [each.webkitRelativePath || each.name, each.size])));
  }

  host.addEventListener("input", async ({ target: field }) => {
    if (field.dataset.upload && field.multiple) {
      await uploadAll([...field.files], field.dataset);
      field.value = "";
    } else if (field.dataset.upload && field.files[0]) {
      const limit = Number(field.dataset.limit ?? Infinity) + 1; // just enough to be refused
      act(field.dataset.upload, await inBase64(field.files[0].slice(0, limit)));
      field.value = "";
    } else if (field.dataset.live) {
      if (typing && typing.field !== field) flush();
      clearTimeout(typing?.wait);
      typing = { field, wait: setTimeout(flush, field.nodeName === "SELECT" ? 0 : TYPING_PAUSE) };
    }
  });
  host.addEventListener("focusout", flush);

  host.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const onBoard = target.matches(".gs-control,[data-rest]");
    if (event.isComposing) return;
    // A held key presses once, and not again on whatever takes the focus next.
    if (event.repeat && key === "Enter" && target.matches(PLAYABLE)) return event.preventDefault();
    const entering = key === "Enter" && target.dataset.enter !== undefined;
    if (entering && target.nodeName === "TEXTAREA" && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      const line = target.value.slice(0, target.selectionStart).split("\n").pop();
      const indent = line.match(/^ */)[0] + (line.trimEnd().endsWith(":") ? "    " : "");
      if (!document.execCommand("insertText", false, `\n${indent}`)) return;
    } else if (entering) {
      const fields = all("input,.gs-main");
      if (target.dataset.enter) act(target.dataset.enter, target.value);
      else fields[fields.indexOf(target) + 1]?.focus();
    } else if (target.closest("[data-keys]") && /^(\d|Delete|Backspace|ArrowUp|ArrowDown)$/.test(key)) {
      const [row, rows] = [target.closest("[data-keys]"), all("[data-keys]")];
      const way = { ArrowUp: -1, Delete: 0, Backspace: 0 }[key] ?? 1;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (!key.startsWith("Arrow")) act(row.dataset.keys, `${row.dataset.value}:${way ? key : ""}`);
      if (!(key > row.dataset.most && key <= "9")) (rows[rows.indexOf(row) + way] ?? row).focus();
    } else if ((key === "Enter" || key === " ") && onBoard) {
      if (!event.repeat && target.matches(CLICKS)) press(target, 1);
    } else if (ARROWS[key] && onBoard && !event.altKey) {
      const controls = all(".gs-control");
      const next = target.matches(".gs-control")
        ? nearest(controls, middle(target), ARROWS[key])
        : all(PLAYABLE)[0];
      next?.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });

  // After a move the focus stays where it was, or goes to the nearest thing that can be played.
  // That is never a cover's button, or a second Enter would open the next person's hand.
  function refocus(before, added, handedOver) {
    const now = document.activeElement;
    const wanted = added.flatMap((node) =>
      node.matches?.("[data-focus]") ? [node] : [...(node.querySelectorAll?.("[data-focus]") ?? [])],
    );
    const lost = !stage.contains(now) || now.closest("[inert],[hidden]");
    const same = all("[data-key]").find((each) => each.dataset.key === before.key);
    let next = wanted[0] ?? (handedOver ? all("[data-rest]")[0] : undefined);
    if (!next && lost && same && !same.closest("[inert],[hidden]")) next = same;
    if (!next && (lost || now.matches("[data-rest]") || before.played)) {
      if (!lost && now.matches(PLAYABLE)) return;
      next = nearest(all("[data-move],[data-pick]"), lastPlayed ?? before.place);
      if (lost) next ??= all("[data-rest]")[0] ?? nearest(all("button,input"), before.place);
    }
    next?.focus({ preventScroll: !wanted[0] });
  }

  function show(frame) {
    const focused = stage.contains(document.activeElement) && document.activeElement;
    const before = focused && {
      key: focused.dataset.key,
      place: middle(focused),
      played: focused.matches(".gs-control") && frame.stamp !== stamp,
    };
    const fresh = document.createElement("template");
    const added = [];
    fresh.innerHTML = frame.html;
    morph(stage, fresh.content, added);
    if (epoch !== undefined && frame.epoch !== epoch) {
      all("input,textarea,select").filter((field) => field !== typing?.field).forEach(refill);
    }
    epoch = frame.epoch;
    const summons = all("[data-summon]").filter((each) => added.some((node) => node.contains(each)));
    if (summons.length) goTo(host, stage.firstElementChild.dataset.id, summons[0]);
    if (frame.download && downloading) (downloading = false), download(frame.download);
    const lastViewer = viewer;
    viewer = all("[data-viewer]")[0]?.dataset.viewer;
    if (viewer !== lastViewer) voice.replaceChildren();
    if (before) refocus(before, added, viewer !== lastViewer);
    if (pressed && frame.say) { // a silent frame is a clock's, and not yet the answer
      pressed = false;
      all("[data-in-view]:not([hidden])").forEach((each) => each.scrollIntoView({ block: "nearest" }));
    }
    if (frame.say) {
      voice.lang = frame.language;
      voice.append(Object.assign(document.createElement("p"), { textContent: frame.say }));
      while (voice.children.length > 4) voice.firstChild.remove();
    }
    stamp = frame.stamp;
    // Typing redraws the activity, and must not put off a tick that is already due.
    if (frame.tick == null || timed !== stamp) stop();
    if (frame.tick != null && timed === undefined) {
      timed = stamp;
      timer = setTimeout(() => (stop(), act("tick")), frame.tick);
    }
  }

  function stop() {
    clearTimeout(timer);
    timed = undefined;
  }

  return { show, flush, stop };
}

// Run All Cells scrolls to the notebook's end, among the answers, and does so again when the
// last has run. Hold the first bet in view until that is over, or the reader takes a hand.
function holdInView(element) {
  const release = new AbortController();
  let held = 0;
  const hold = setInterval(() => {
    const { top, bottom } = element.getBoundingClientRect();
    // With "full" windowing, a cell that is far from the screen is not drawn at all.
    if (top === bottom) (held = 0), document.querySelector(SCROLLER)?.scrollTo(0, 0);
    else if (top >= 0 && bottom <= innerHeight) held++;
    else (held = 0), element.scrollIntoView({ block: "center" });
    if (document.querySelector(RUNNING)) held = 0;
    if (held > 6) release.abort();
  }, 250);
  release.signal.onabort = () => clearInterval(hold);
  setTimeout(() => release.abort(), HOLDING);
  for (const hand of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(hand, () => release.abort(), { capture: true, passive: true, signal: release.signal });
  }
}

// JupyterLab cancels a line break and an undo anywhere in a cell, so it must not hear of ours.
function ownTyping(event) {
  if (event.target.closest?.(".gs")) event.stopPropagation();
}

// Gives a link the address at which Jupyter serves its file, or hides it if there is none.
function linkToFile(link) {
  const { serverRoot, baseUrl } = JSON.parse(document.querySelector("#jupyter-config-data")?.textContent ?? "{}");
  const root = serverRoot?.replace(/\/?$/, "/");
  const path = JSON.parse(link.dataset.file).find((each) => root && each.startsWith(root));
  if (path) link.href = `${baseUrl}files/${path.slice(root.length).split("/").map(encodeURIComponent).join("/")}`;
  link.hidden = !path;
}

// anywidget's way in.
export default {
  render({ model, el }) {
    const note = Object.assign(document.createElement("p"), { className: "gs gs-silent", textContent: model.get("frame").no_answer });
    const gone = new AbortController();
    let waiting, saving, asking;
    function send(event) {
      waiting ??= setTimeout(() => el.prepend(note), event.do === "tick" ? 4 * PATIENCE : PATIENCE);
      try {
        model.send(event);
      } catch {
        // The kernel has gone, which the note will say.
      }
    }
    function show() {
      waiting = void clearTimeout(waiting);
      note.remove();
      view.show(model.get("frame"));
      el.querySelectorAll("a[data-file]").forEach(linkToFile);
      // JupyterLab's ■ may land in the kernel while it answers a tick, and then no frame follows.
      clearTimeout(asking);
      if (el.querySelector("[data-running]")) asking = setTimeout(() => send({ do: "look" }), PATIENCE);
    }
    const view = mount(el, send);
    note.role = "alert";
    model.on("change:frame", show);
    show();
    if (model.get("frame").opening) holdInView(el);
    addEventListener("beforeinput", ownTyping, { capture: true, signal: gone.signal });
    // Our keys are kept from JupyterLab, but Save is passed on, once the last word is in.
    el.addEventListener("keydown", (event) => {
      const { key, code, keyCode, ctrlKey, metaKey } = event;
      if (key !== "s" || !(ctrlKey || metaKey)) return;
      event.preventDefault();
      view.flush();
      const again = new KeyboardEvent("keydown", { key, code, keyCode, ctrlKey, metaKey, bubbles: true });
      clearInterval(saving);
      saving = setInterval(() => {
        if (waiting && !note.isConnected) return;
        clearInterval(saving);
        el.closest(".jp-Cell")?.dispatchEvent(again);
      }, 100);
    });
    return () => (model.off("change:frame", show), view.stop(), clearTimeout(asking), gone.abort());
  },
};
