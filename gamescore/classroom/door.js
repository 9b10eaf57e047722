// Joins the class with no Python, and leaves the token where each lesson's page looks for it.

const KEY = "gamescore work membership";
const [form, inside, problem] = ["form", "#inside", ".gs-problem"].map((each) => document.querySelector(each));
const words = JSON.parse(problem.dataset.words);
const lessons = inside.querySelectorAll("a");
form.code.value = new URLSearchParams(location.search).get("code") ?? "";
form.elements[form.code.value ? "name" : "code"].focus();

for (const link of document.querySelectorAll(".languages a")) {
  link.addEventListener("click", () => (link.search = new URLSearchParams({ language: link.hreflang, code: form.code.value })));
}

function earlierWork() {
  return Object.keys(localStorage).filter((key) => /^gamescore work (?!teacher\/|membership$)/.test(key));
}

function clearWork() {
  earlierWork().forEach((key) => localStorage.removeItem(key));
  localStorage.setItem("gamescore work cleared", ""); // for any tab that is still open
  localStorage.removeItem("gamescore work cleared");
}

function say(text) {
  Object.assign(problem, { textContent: text, hidden: !text });
}

function ask(message, welcomed, quietly) {
  const line = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  line.onopen = () => line.send(JSON.stringify({ ...message, lesson: "", language: document.documentElement.lang }));
  line.onclose = () => quietly || say(words.unreached);
  line.onmessage = ({ data }) => {
    const answer = JSON.parse(data);
    line.onclose = line.onmessage = null;
    line.close();
    if (answer.do === "welcome") welcomed(answer);
    else if (!quietly) say(answer.cause);
  };
}

function showLessons({ name, code }) {
  form.code.value = code;
  document.querySelector("#who").textContent = name;
  [form.hidden, inside.hidden] = [true, false];
  say("");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 1000);
  ask({ do: "join", ...Object.fromEntries(new FormData(form)) }, (welcome) => {
    try {
      if (form.earlier.value === "clear") clearWork();
      localStorage.setItem(KEY, JSON.stringify({ address: "", token: welcome.token }));
    } catch {
      return say(words.forgetful);
    }
    if (lessons.length === 1) location.assign(lessons[0].href);
    else showLessons(welcome);
  });
});

// The next pupil must not hand in the last one's work, so the form asks whose it is.
document.querySelector("#other").addEventListener("click", () => {
  [form.hidden, inside.hidden] = [false, true];
  form.elements.name.focus();
});

try {
  const whose = form.querySelector("fieldset");
  whose.hidden = whose.disabled = !earlierWork().length;
  const { token } = JSON.parse(localStorage.getItem(KEY));
  ask({ do: "resume", token }, (welcome) => [welcome.code, ""].includes(form.code.value) && showLessons(welcome), true);
} catch {
  // Not in a class yet.
}
