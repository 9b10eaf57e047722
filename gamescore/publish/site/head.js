// Runs before anything is drawn, so that a dark page does not flash white.
//
// If a page from a disk touches storage before Chromium has finished going to it, the page gets
// one that is empty and keeps nothing. An answer about locks comes only after that, so no script
// may touch storage until `storageReady`.
{
  const root = document.documentElement;
  const chosenTheme = () => {
    try {
      root.dataset.theme = localStorage.getItem("gamescore theme") ?? root.dataset.theme;
    } catch {
      // Storage is refused, so the device's own theme stays.
    }
  };
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  if (location.protocol === "file:" && navigator.locks) {
    const longEnough = new Promise((done) => setTimeout(done, 10000));
    self.storageReady = Promise.race([navigator.locks.query(), longEnough]).then(chosenTheme, chosenTheme);
  } else chosenTheme();
}
