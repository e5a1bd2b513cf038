// Plays the browser build by its keys, and reports how long each thing took. It loads the page twice: as a new player, and with a save.
"use strict";

(async () => {
  const frames = [];
  const nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = work => nextFrame(() => {
    const began = performance.now();
    work();
    frames.push(performance.now() - began);
  });

    // With no window manager the pointer and the focus come and go, and the game would pause.
  Element.prototype.requestPointerLock = undefined;
  addEventListener("blur", event => event.stopImmediatePropagation());

  const sleep = millis => new Promise(done => setTimeout(done, millis));
  const text = id => document.getElementById(id)?.textContent ?? "";
  const say = line => (sessionStorage.report = (sessionStorage.report ?? "") + line + "\n");
  const send = (type, code) => dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  const tap = code => ["keydown", "keyup"].forEach(type => send(type, code));

  async function until(done) {
    while (!done()) await sleep(2);
  }

  async function timeToFirstFrame(name, row) {
    await sleep(3000);
    await until(() => text("focus").startsWith(row));
    frames.length = 0;
    const began = performance.now();
    tap("Enter");
    await until(() => frames.length > 0);
    say(`${name}: ${(performance.now() - began).toFixed(0)} ms to the first frame`);
  }

  async function timeFrames(name, codes, seconds) {
    frames.length = 0;
    codes.forEach(code => send("keydown", code));
    await sleep(1000 * seconds);
    codes.forEach(code => send("keyup", code));
    const sorted = frames.toSorted((a, b) => a - b);
    const at = share => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
    say(`${name}: ${(frames.length / seconds).toFixed(1)} frames a second; ms p50 ${at(0.5)}, p99 ${at(0.99)}, longest ${at(1)}`);
  }

  await until(() => text("page"));
  say(`the first page, ${sessionStorage.report ? "with a save" : "for a new player"}: ${performance.now().toFixed(0)} ms`);
  if (!sessionStorage.again) {
    await sleep(1000);
    tap("Enter");
    await timeToFirstFrame("a new run", "Wake up");
    await timeFrames("the opening", ["KeyW"], 10);
    const save = await (await fetch("before.json")).text();
    // Leaving the page saves the new run, so this has to come after that.
    addEventListener("pagehide", () => rogueMindHost.store("save.json", save));
    sessionStorage.again = true;
    location.reload();
    return;
  }
  await timeToFirstFrame("Continue", "Continue");
  await timeFrames("walking in circles", ["KeyW", "ArrowRight"], 30);
  const began = performance.now();
  rogueMind.save();
  say(`a save: ${(performance.now() - began).toFixed(0)} ms`);
  await timeFrames("shut eyes", ["Space"], 5);
  await fetch("report", { method: "POST", body: sessionStorage.report });
})();
