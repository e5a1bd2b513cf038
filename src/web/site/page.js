// The browser's half of the game: Host says what the game asks of it, and Web what it tells the game.
// Text from the game only ever goes into textContent.
"use strict";

(() => {
  const SOUND_AHEAD_SECONDS = 0.09;
  // Some browsers send the Escape that ended a pointer lock, which would undo the pause.
  const ESCAPE_ECHO_MILLIS = 200;

  const element = id => document.getElementById(id);
  const canvas = element("picture");
  const screen = canvas.getContext("2d", { alpha: false });
  const letters = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const ignore = () => {};
  let game;
  let playing = false;
  let nextFrame;
  let lockLostAt = -Infinity;
  let audio;
  let soundTimer;
  let queuedUntil = 0;

  function frame() {
    nextFrame = requestAnimationFrame(frame);
    game.frame();
  }

  // It is refused just after Escape, so each key and click asks again.
  function lockPointer() {
    if (playing && !document.pointerLockElement) canvas.requestPointerLock?.()?.catch(ignore);
  }

  function feedSound() {
    while (audio.state === "running" && soundTimer && queuedUntil < audio.currentTime + SOUND_AHEAD_SECONDS) game.mix();
  }

  function download(name, blob) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  // A frame of another origin is seldom given the newer clipboard.
  function copy(text) {
    const put = event => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", put);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", put);
    return done ? Promise.resolve() : navigator.clipboard?.writeText(text) ?? Promise.reject();
  }

  const host = {
    ...rogueMindStorage,
    width: () => Math.max(1, Math.round(innerWidth * devicePixelRatio)),
    height: () => Math.max(1, Math.round(innerHeight * devicePixelRatio)),
    paint(bytes, width, height, top) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const rows = Math.min(height - top, Math.floor(bytes.byteLength / 4 / width));
      screen.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, 4 * width * rows), width), 0, top);
    },
    letter(text, size, baseline, height, grain) {
      letters.font = size + "px sans-serif";
      const width = Math.max(1, Math.ceil(letters.measureText(text).width / grain)) * grain;
      Object.assign(letters.canvas, { width, height });
      letters.font = size + "px sans-serif";
      letters.fillText(text, 0, baseline);
      const cover = Int8Array.from(letters.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 3));
      return cover.some(Boolean) ? cover : new Int8Array();
    },
    describe(focus, page) {
      for (const [id, text] of Object.entries({ focus, page })) {
        if (element(id).textContent !== text) element(id).textContent = text;
      }
    },
    visible: () => !document.hidden,
    fullScreen: () => Boolean(document.fullscreenElement),
    setFullScreen(wanted) {
      // With the key locked, Escape pauses and leaves the screen as it is.
      const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
      change?.then(() => wanted && navigator.keyboard?.lock(["Escape"])).catch(ignore);
    },
    play(on) {
      playing = on;
      canvas.style.cursor = on ? "none" : "";
      cancelAnimationFrame(nextFrame);
      if (on) {
        nextFrame = requestAnimationFrame(frame);
        lockPointer();
      } else {
        document.exitPointerLock?.();
      }
    },
    sound(on, sampleRate) {
      if (on && !soundTimer) {
        // At the game's own rate, one buffer joins the next with no click.
        audio ??= new AudioContext({ sampleRate });
        audio.resume().catch(ignore);
        soundTimer = setInterval(feedSound, 10);
      } else if (!on && soundTimer) {
        soundTimer = clearInterval(soundTimer);
        audio.suspend().catch(ignore);
      }
    },
    queue(bytes) {
      const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 2);
      const buffer = audio.createBuffer(2, samples.length / 2, audio.sampleRate);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let at = 0; at < channel.length; at++) channel[at] = samples[2 * at + side] / 32768;
      }
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      queuedUntil = Math.max(queuedUntil, audio.currentTime);
      source.start(queuedUntil);
      queuedUntil += buffer.duration;
    },
    later: (millis, task) => void setTimeout(task, millis),
    copy: (text, done) => void copy(text).then(() => done(true), () => done(false)),
    localTime: millis => new Date(millis).toLocaleString("sv").slice(0, 16),
    address: () => location.origin + location.pathname,
    download: (name, text) => download(name, new Blob([text], { type: "application/json" })),
    downloadPicture: () => canvas.toBlob(blob => download("screenshot.png", blob)),
    askForFiles(mostBytes, each) {
      const chooser = element("files");
      chooser.value = "";
      chooser.onchange = () => [...chooser.files].forEach(file => {
        if (file.size > mostBytes) return each(file.name, null);
        // Unlike file.text(), this heeds a byte-order mark.
        const reader = new FileReader();
        reader.onloadend = () => each(file.name, reader.result ?? "");
        reader.readAsText(file);
      });
      chooser.click();
    },
    fail(message) {
      host.play(false);
      host.sound(false);
      Object.assign(element("message"), { textContent: message, hidden: false });
    },
    normalize: (text, form) => text.normalize(form),
    spell: number => (Object.is(number, -0) ? "-0" : String(number)).replace(/^-?\d+$/, "$&.0"),
    parse: text => (/^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : NaN),
  };

  function listenToKeys() {
    addEventListener("keydown", event => {
      const modifiers = event.shiftKey | event.altKey << 1 | event.ctrlKey << 2 | event.metaKey << 3;
      // The browser keeps its own shortcuts, and pasting, unless they are keys in play.
      const browsers = event.metaKey || event.code === "F5" || (!playing && (event.ctrlKey || event.code === "Insert"));
      if (!browsers) event.preventDefault();
      if (event.code === "Escape" && performance.now() - lockLostAt < ESCAPE_ECHO_MILLIS) return;
      if (event.code !== "Escape" && !event.repeat) wake();
      game.keyDown(event.code, event.key, modifiers, event.repeat);
    });
    addEventListener("keyup", event => game.keyUp(event.code));
    addEventListener("paste", event => game.paste(event.clipboardData.getData("text/plain")));
    navigator.keyboard?.getLayoutMap().then(map => map.forEach((typed, place) => game.learn(place, typed)), ignore);
  }

  // A browser gives the pointer and the speakers only in answer to the player.
  function wake() {
    lockPointer();
    if (soundTimer) audio.resume().catch(ignore);
  }

  function listenToMouse() {
    const point = (event, pressed) => game.point(event.clientX * devicePixelRatio, event.clientY * devicePixelRatio, pressed);
    addEventListener("mousemove", event => (playing ? game.look(event.movementX, event.movementY) : point(event, event.buttons % 2 === 1)));
    canvas.addEventListener("mousedown", event => {
      wake();
      if (!playing) point(event, false);
      game.button(event.button + 1, true);
    });
    addEventListener("mouseup", event => {
      // The thumb's buttons would leave the page.
      event.preventDefault();
      game.button(event.button + 1, false);
    });
    canvas.addEventListener("contextmenu", event => event.preventDefault());
    canvas.addEventListener("wheel", event => {
      event.preventDefault();
      game.wheel(event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
    }, { passive: false });
    document.addEventListener("pointerlockerror", () => game.pointerRefused());
    document.addEventListener("pointerlockchange", () => {
      if (document.pointerLockElement && !playing) {
        document.exitPointerLock();
      } else if (!document.pointerLockElement && playing) {
        lockLostAt = performance.now();
        game.playerLeft();
      }
    });
  }

  function readPads() {
    const pads = [...navigator.getGamepads()].filter(Boolean);
    for (const pad of pads.filter(each => each.mapping === "standard")) {
      game.pad(pad.id, pad.buttons.reduce((bits, button, at) => bits | button.pressed << at, 0), ...pad.axes.slice(0, 4));
    }
    game.padsRead(pads.filter(each => each.mapping !== "standard").map(each => each.id));
  }

  function listenToPage() {
    let padTimer;
    addEventListener("gamepadconnected", () => (padTimer ??= setInterval(readPads, 8)));
    addEventListener("resize", () => game.screenChanged());
    document.addEventListener("fullscreenchange", () => game.screenChanged());
    addEventListener("blur", () => game.playerLeft());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        game.playerLeft();
        game.save();
      }
      game.screenChanged();
    });
    addEventListener("beforeunload", event => {
      game.save();
      if (host.anyUnstored()) event.preventDefault();
    });
    addEventListener("hashchange", () => game.paste(takeLink()));
    const tabs = new BroadcastChannel("rogue-mind");
    tabs.onmessage = event => (event.data === "anyone" ? tabs.postMessage("here") : game.otherTab());
    tabs.postMessage("anyone");
  }

  // It is taken off the address, so that reloading the page continues the run and does not begin it again.
  function takeLink() {
    const link = location.hash.slice(1).replace(/%2b/gi, "+").replace(/%3d/gi, "=");
    if (link) history.replaceState(null, "", location.href.split("#")[0]);
    return link;
  }

  async function start() {
    game = globalThis.rogueMind = (await TeaVM.wasmGC.load("rogue-mind.wasm")).exports;
    game.start(navigator.language, takeLink(), host.storable());
    listenToKeys();
    listenToMouse();
    listenToPage();
    canvas.focus();
  }

  globalThis.rogueMindHost = host;
  start().catch(failure => {
    console.error(failure);
    element("message").hidden = false;
  });
})();
