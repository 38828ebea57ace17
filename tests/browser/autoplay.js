// Plays the game on the page to its end by tapping whatever moves it on, and times each tap from
// the click to the frame after the one that shows it. The computer's pause is cut out.
async () => {
  const body = document.querySelector(".crib-body");
  const find = (selector) => body.querySelector(selector);
  window.patient ??= setTimeout.bind(window);
  window.setTimeout = (then, ms) => patient(then, find("[data-then]") ? 0 : ms);

  const changed = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        // A card that lands is no answer.
        if (changes.some(({ target }) => !target.closest?.(".crib-motion"))) {
          resolve(observer.disconnect());
        }
      });
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(body.parentElement, all);
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => patient(resolve)));

  const taps = [];
  let deal = 0;
  for (let again = find("[data-do=rematch]"); again || !find("[data-winner]"); again = null) {
    if (body.parentElement.dataset.state === "failed") throw Error(body.parentElement.innerText);
    const control = again ?? (find("[data-then]") ? null : find("button[data-move]:enabled"));
    const stage = find("[data-stage]")?.dataset.stage;
    const began = performance.now();
    const answered = changed();
    control?.click();
    await answered;
    // Nobody can tap a screen before it is drawn, so its drawing is no part of the next tap.
    if (control || !find("[data-then]")) await painted();
    if (!control) continue;
    taps.push({ ms: performance.now() - began, stage, deal });
    if (stage !== "discard" && find("[data-stage=discard]")) deal++;
  }
  return taps;
}
