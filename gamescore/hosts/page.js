// Runs a page's activities in a worker, and keeps the pupil's work in the browser.
// It follows activity.js and starting.js in one script, with WORKER set to the text of worker.js.

const STORED = "gamescore work ";
const WORDS = JSON.parse(document.querySelector(".notice").dataset.words);

const EXERCISE = "[data-gamescore=exercise] [data-run]"; // its answer is expected at once
const PASSING = ["tick", "done", "look", "save", "copied", "desk_csv"]; // not worth doing after a reload
// Firefox gives each file on a disk a storage of its own, so there a link must take the work along.
const KEPT_APART = location.protocol === "file:" && /Firefox\//.test(navigator.userAgent);
let refused = false;
let settledWork = async () => null; // as it is stored, once all that was clicked or typed is in it

// Storage may be refused or full. The page then works, but forgets.
function stored(action, ...given) {
  try {
    return localStorage[action](...given);
  } catch {
    refused = true;
    if (action === "setItem") tell(WORDS.refused);
    return null;
  }
}

function storedKeys(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}

let forgotten = false;

function forgetWork() {
  forgotten = true;
  for (const key of storedKeys(STORED)) stored("removeItem", key);
  // So that other tabs hear of it, even those that have stored nothing yet.
  stored("setItem", `${STORED}cleared`, "");
  stored("removeItem", `${STORED}cleared`);
}

function tell(text) {
  document.querySelector(".notice").textContent = text;
}

function runtime(address) {
  return self.gamescorePython ?? new Promise((loaded, failed) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onerror = () => failed(MISSING);
    script.onload = () => loaded(self.gamescorePython);
    document.head.append(script);
  });
}

// A Python of its own. Calls are answered in order, and all fail if it dies.
function python(files, lesson) {
  const address = `data:text/javascript,${encodeURIComponent(WORKER)}`;
  const worker = new Worker(address, { type: "module" });
  const waiting = [];
  let dead;
  const fail = (cause) => {
    dead = new Error(cause);
    worker.terminate();
    waiting.splice(0).forEach(({ failed }) => failed(dead));
  };
  worker.onerror = (event) => (event.preventDefault(), fail(event.message));
  worker.onmessage = ({ data }) => (data.failed ? fail(data.failed) : waiting.shift().done(JSON.parse(data.answer)));
  worker.postMessage({ files, lesson });
  return {
    call: (call, given) => new Promise((done, failed) => {
      if (dead) return failed(dead);
      waiting.push({ done, failed });
      worker.postMessage({ call, given: JSON.stringify(given) });
    }),
    end: () => worker.terminate(),
  };
}

function startOver() {
  forgotten = true;
  document.body.hidden = true;
  location.reload();
}

// What was done in a page that was closed before its Python had dealt with it.
function leftUnsent(key) {
  const text = stored("getItem", key);
  stored("removeItem", key);
  try {
    return [...JSON.parse(text ?? "[]")];
  } catch {
    return [];
  }
}

// Returns a function that sends an event to the activity in a given element.
function startActivities() {
  const packed = document.querySelector("#lesson");
  if (!packed) return () => {};
  const lesson = atob(packed.textContent);
  const state = document.documentElement.dataset;
  // A live class's teacher may try the pupils' pages in the same browser, and have several classes.
  const own = state.class === "teacher" ? location.pathname.match(/teacher\/\w+\//)?.[0] : "";
  const key = STORED + own + packed.dataset.page;
  const keyOf = (ending) => (ending === " membership" ? `${STORED}membership` : key + ending);
  const socket = state.class ? `${packed.dataset.top}socket` : "";
  const heard = {}; // each shelf, as Python last heard of it
  function storage() {
    const shelves = {};
    for (const shelf of ["hand-ins", "membership"]) {
      const now = stored("getItem", keyOf(` ${shelf}`)) ?? "";
      if (now !== heard[shelf]) shelves[shelf] = heard[shelf] = now;
    }
    return { work: stored("getItem", key), refused, shelves, socket };
  }
  let desk;
  const call = lineToClass((event) => send(desk, event));
  // Before there were work files, each activity had a key of its own.
  const formerKeys = storedKeys(`${key} `).filter((each) => /^ [0-9a-f]{12}$/.test(each.slice(key.length)));
  const former = Object.fromEntries(formerKeys.map((each) => [each.slice(-12), stored("getItem", each)]));
  const left = leftUnsent(`${key} unsent`);
  const brought = KEPT_APART ? new URLSearchParams(location.hash.slice(1)).get("work") : null;
  const returning = (brought ?? stored("getItem", key)) !== null || formerKeys.length > 0 || left.length > 0;
  const unsent = new Set(); // events whose effect is not stored yet
  let files, main, spare; // the spare is a Python that stands ready to run a pupil's code

  const places = new Map([...document.querySelectorAll("[data-work]")].map((host) => {
    const template = host.querySelector("template");
    const id = host.dataset.work;
    const place = { host, still: host.querySelector(".still").cloneNode(true) };
    place.view = mount(host, (event) => send(id, event));
    if (template) place.view.show(JSON.parse(template.content.textContent));
    host.inert = returning; // it may be about to become what the pupil left
    return [id, place];
  }));

  const ready = (async () => {
    state.python = "starting";
    if (returning) tell(WORDS.returning);
    await beginStarting();
    files = await runtime(packed.dataset.runtime);
    main = python(files, lesson);
    if (document.querySelector(EXERCISE)) standBy();
    const answer = await main.call("start", { ...storage(), former, brought });
    tell("");
    answered(answer);
    for (const message of left) {
      const answer = await main.call("handle", [...message, storage()]);
      for (const { frame } of answer.news) frame.epoch = Math.random(); // it was not typed here
      unsent.delete(message);
      answered(answer);
    }
    places.forEach(({ host }) => (host.inert = false));
    state.python = "ready";
    if (document.querySelector("[data-run]")) standBy();
    dispatchEvent(new Event("gamescore-ready"));
  })().catch(giveUp).finally(endStarting);
  left.forEach((message) => unsent.add(message));

  // One at a time, so that each starts from what the last one stored.
  let queue = ready;
  function send(id, event) {
    const message = [id, event];
    if (state.python === "starting" && id && id !== desk) tell(WORDS.starting);
    if (id && id !== desk && !PASSING.includes(event.do)) unsent.add(message);
    return (queue = queue.then(async () => {
      if (state.python !== "ready") return;
      const answer = await main.call("handle", [id, event, storage()]);
      unsent.delete(message);
      answered(answer);
    }).catch(giveUp));
  }

  settledWork = async () => {
    places.forEach(({ view }) => view.flush());
    if (unsent.size || brought) await queue; // a click names a choice in this page's words
    return stored("getItem", key);
  };
  addEventListener("pagehide", () => {
    places.forEach(({ view }) => view.flush());
    const events = [...unsent].map(([id, { stamp, ...event }]) => [id, event]);
    if (forgotten || !events.length) return;
    stored("setItem", `${key} unsent`, JSON.stringify([...leftUnsent(`${key} unsent`), ...events]));
  });
  // The back/forward cache brings back a page that has missed all that happened meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && startOver());
  addEventListener("storage", ({ key: changed, newValue }) => {
    if (changed === null || changed === `${STORED}cleared`) startOver();
    else if (changed === keyOf(" membership") || (changed === key && newValue !== null)) send(null, {});
  });

  function answered({ news, writes, line }) {
    const before = refused;
    for (const [ending, text] of forgotten ? [] : writes) {
      if (text !== null) stored("setItem", keyOf(ending), text);
      else if (!refused) stored("removeItem", keyOf(ending));
    }
    news.forEach(receive);
    if (line) (desk = line[0]), call(line.slice(1));
    if (refused && !before) send([...places.keys()][0], { do: "look" }); // for My work to say so
  }

  function receive({ id, frame, job, problem }) {
    const place = places.get(id);
    if (problem) return showStill(place);
    place.view.show(frame);
    if (job !== null && !place.runner) work(place, id, job);
    if (job === null && place.runner) {
      place.runner.end();
      place.runner = undefined;
      standBy();
    }
  }

  function standBy() {
    if (spare) return;
    spare = python(files, lesson);
    spare.call("prepare", null).catch(() => {}); // Run will find out
  }

  // The runner stays the activity's own until "done" is answered, so that no job is run twice.
  async function work(place, id, job) {
    const runner = spare ?? python(files, lesson);
    spare = undefined;
    place.runner = runner;
    let value = "";
    try {
      value = await runner.call("work", [id, job]);
      place.runner = { end() {} };
      spare ? runner.end() : (spare = runner);
    } catch {
      // It has crashed, which an empty answer says.
    }
    send(id, { do: "done", value });
  }

  function showStill({ host, view, still }) {
    view.stop();
    host.replaceWith(still);
  }

  function giveUp(cause) {
    state.cause = cause; // for whoever is asked to help
    const wasRunning = state.python === "ready";
    state.python = "failed";
    if (wasRunning) tell(WORDS.stopped);
    else sayWhyNotStarted(cause);
    if (!wasRunning) places.forEach(showStill);
    dispatchEvent(new Event("gamescore-ready"));
  }

  return (element, event) => send(element.closest("[data-work]").dataset.work, event);
}
