// A page's line to the live class that serves it. It dials again until it is told to stop.

const SILENCE = 25000; // milliseconds with no sign of life, after which a line is dead
const GREETINGS = ["join", "resume", "teach"];

// `deliver(event)` gives an event to the activity, and resolves once that has dealt with it.
// Returns a function that takes where the activity wants to be connected, and what it says.
function lineToClass(deliver) {
  let wanted = "", socket, timer, tries = 0, delivering = false, greeted = false;
  const waiting = [];
  const offline = () => document.querySelector("[data-offline]")?.dataset.offline ?? "";

  // What comes while Python is busy goes in one call, so that a desk never falls behind.
  async function pass(event) {
    waiting.push(event);
    if (delivering) return;
    delivering = true;
    while (waiting.length) {
      const end = waiting.findIndex((each) => typeof each !== "string");
      const heard = waiting.splice(0, end < 0 ? Infinity : end);
      await deliver(heard.length ? { do: "heard", value: `[${heard}]` } : waiting.shift());
    }
    delivering = false;
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) (socket.onopen = socket.onmessage = socket.onclose = null), socket.close();
    socket = undefined;
    if (document.querySelector(".notice").textContent === offline()) tell("");
  }

  function lost() {
    hangUp();
    tell(offline());
    pass({ do: "line", value: "down" });
    timer = setTimeout(dial, Math.min(5000, 500 * 2 ** tries++) * (0.5 + Math.random()));
  }

  function dial() {
    const watch = () => (clearTimeout(timer), (timer = setTimeout(lost, SILENCE)));
    socket = new WebSocket(new URL(wanted.split("#")[0], location.href).href.replace(/^http/, "ws"));
    greeted = false;
    socket.onopen = () => pass({ do: "line", value: "up" });
    socket.onmessage = ({ data }) => {
      if (tries && document.querySelector(".notice").textContent === offline()) tell("");
      tries = 0;
      watch();
      pass(data);
    };
    socket.onclose = lost;
    watch();
  }

  return ([where, messages]) => {
    for (const message of socket?.readyState === WebSocket.OPEN ? messages : []) {
      // What comes before the greeting was meant for the last line, and will be sent again.
      if ((greeted ||= GREETINGS.includes(JSON.parse(message).do))) socket.send(message);
    }
    if (where === wanted) return;
    hangUp();
    if ((wanted = where)) dial();
  };
}
