// Keeps a page that crashed while starting Python from doing so again, and says why a start failed.
//
// A tab leaves a mark in storage while it is starting and in view. Whatever ends that takes the
// mark away, except a crash. So a mark whose tab does not answer is what a crash has left.

const MARK = "gamescore starting ";
const ROLL_CALL = "gamescore roll call";
const CRASHED = "crashed";
const MISSING = "missing";
const ownMark = MARK + Math.random();
let starting = false;
let unanswered = () => [];
let blocked = false;

function mark(inView = !document.hidden) {
  try {
    if (starting && inView) localStorage.setItem(ownMark, Math.random());
    else localStorage.removeItem(ownMark);
  } catch {
    // With no storage a crash cannot be remembered.
  }
}
addEventListener("pagehide", () => endStarting());
document.addEventListener("visibilitychange", () => mark());
addEventListener("storage", ({ key }) => key === ROLL_CALL && mark());
document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
  blocked ||= disposition === "enforce" && /^(worker|child|script)-src/.test(effectiveDirective);
});

async function allAnswer(seconds) {
  for (let tenths = 0; unanswered().length; tenths++) {
    if (tenths >= seconds * 10) return false;
    await new Promise((later) => setTimeout(later, 100));
  }
  return true;
}

async function beginStarting() {
  const found = storedKeys(MARK).map((key) => [key, stored("getItem", key)]);
  unanswered = () => found.filter(([key, value]) => value !== null && stored("getItem", key) === value);
  if (found.length) stored("setItem", ROLL_CALL, ""), stored("removeItem", ROLL_CALL);
  if (!(await allAnswer(2))) {
    allAnswer(30).then((late) => late && location.reload()); // a slow device's other tab
    throw CRASHED;
  }
  starting = true;
  mark();
}

function endStarting() {
  starting = false;
  mark();
}

function tryAgain() {
  for (const [key] of unanswered()) stored("removeItem", key);
  location.reload();
}

async function sayWhyNotStarted(cause) {
  if (cause === CRASHED) {
    tell(WORDS.crashed);
    const offer = { className: "button main", textContent: WORDS.tryAgain, onclick: tryAgain };
    return document.querySelector(".notice").append(Object.assign(document.createElement("button"), offer));
  }
  await new Promise((later) => setTimeout(later, 100)); // a policy's report follows the failure
  // What a policy refuses inside the worker is known only by the error's words.
  if (blocked || /Content.Security.Policy|\bCSP\b|import(ed|ing a) module/i.test(cause)) tell(WORDS.blocked);
  else tell(cause === MISSING ? WORDS.missing : WORDS.tooOld);
}
