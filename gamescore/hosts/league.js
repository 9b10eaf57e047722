// Runs a league, in a document of its own whose policy allows no request at all.
// It follows activity.js in one script, with WORKER set to the text of worker.js.
//
// Each worker comes from a data: URL, so it has no storage, and it inherits that policy.

const HOUSE = -1; // no entry
const BEAT = 250; // milliseconds. Beats are counted, as a laptop's clock runs on while it sleeps
const BEATS_FOR_AN_ENTRY = 20;
const BEATS_FOR_THE_GAME = 240;
const PITCHES = Math.min(4, navigator.hardwareConcurrency || 1);
// A worker that can fetch even this has not inherited the policy, and does nothing.
const SEAL = `
const open = fetch("data:,").then(() => true, () => false), answer = self.onmessage;
const refuse = () => postMessage({ failed: ${JSON.stringify(document.body.dataset.unsealed)} });
self.onmessage = async (message) => ((await open) ? refuse() : answer(message));`;

// Calls are answered in order, and all fail if it dies. A number says whose code is running.
function python(files, lesson, hear) {
  const address = `data:text/javascript,${encodeURIComponent(WORKER + SEAL)}`;
  const worker = new Worker(address, { type: "module" });
  const calls = [];
  let death;
  function end(cause) {
    death ??= new Error(cause);
    worker.terminate();
    for (const [, fail] of calls.splice(0)) fail(death);
  }
  worker.onerror = (event) => (event.preventDefault(), end(event.message));
  worker.onmessage = ({ data }) => {
    if (typeof data === "number") hear(data);
    else if (data?.failed) end(data.failed);
    else if (typeof data?.answer === "string") calls.shift()?.[0](data.answer);
  };
  worker.postMessage({ files, lesson, host: "from gamescore.hosts.league import Ground; Ground" });
  const ask = (call, given) => new Promise((...ways) => {
    if (death) throw death;
    calls.push(ways);
    worker.postMessage({ call, given: JSON.stringify(given) });
  });
  return { call: (call, given) => ask(call, given).then(JSON.parse), end };
}

// Returns a function that plays a job. A worker that hangs or crashes gives way to a new one.
function pitch(files, lesson, codes) {
  let worker, ready, playing, beats;
  function layOut() {
    worker = python(files, lesson, (entry) => ([playing, beats] = [entry, 0]));
    (ready = worker.call("lay_out", codes)).catch(() => {}); // the next job will find out
  }
  layOut();
  return async (job) => {
    await ready;
    [playing, beats] = [HOUSE, 0];
    let hung = false;
    const watch = setInterval(() => {
      hung = ++beats > (job.careful && playing === HOUSE ? BEATS_FOR_THE_GAME : BEATS_FOR_AN_ENTRY);
      if (hung) worker.end();
    }, BEAT);
    try {
      return await worker.call("play", job);
    } catch {
      worker.end();
      layOut();
      return { lost: playing, hung };
    } finally {
      clearInterval(watch);
    }
  };
}

async function runLeague({ files, lesson, theme, ...setup }) {
  const host = document.querySelector(".gs-host");
  document.documentElement.dataset.theme = theme;
  const referee = python(files, lesson);
  const codes = setup.entries.map(([, , code]) => code);
  const pitches = Array.from({ length: PITCHES }, () => pitch(files, lesson, codes));
  const view = mount(host, (event) => {
    if (event.do === "close") parent.postMessage("close", "*");
    else referee.call("event", event).then(view.show).then(playOn).catch(giveUp);
  });
  let busy = true, asked;

  async function playOn() {
    asked = true;
    if (busy) return;
    busy = true;
    while (asked) {
      asked = false;
      const jobs = await referee.call("jobs", PITCHES);
      if (!jobs.length) continue;
      const reports = await Promise.all(jobs.map((job, number) => pitches[number](job)));
      view.show(await referee.call("reports", reports));
      asked = true;
    }
    busy = false;
  }

  function giveUp({ message }) {
    const sorry = document.querySelector("#sorry").content.cloneNode(true);
    sorry.querySelector("pre").textContent = message.trim().split("\n").pop();
    view.stop();
    host.replaceChildren(sorry);
  }

  try {
    view.show(await referee.call("referee", setup));
    busy = false;
    await playOn();
  } catch (error) {
    giveUp(error);
  }
}

// It holds all that it needs, or else the teacher's page that frames it sends that.
const held = document.querySelector("#setup");
if (held) {
  runLeague({ ...JSON.parse(atob(held.textContent)), files: self.gamescorePython });
} else {
  document.documentElement.dataset.framed = "";
  addEventListener("message", ({ source, data }) => source === parent && runLeague(data), { once: true });
}
