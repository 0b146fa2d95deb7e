async function main() {
  arrangeDeck();
  addEventListener("resize", arrangeDeck);
  const replayKeys = keepKeys();
  const setup = $("setup").textContent;
  const engine = $("engine").textContent;
  const script = URL.createObjectURL(
    new Blob([$("loader").textContent, $("workers").textContent], { type: "text/javascript" }));
  const startWorker = name => {
    const worker = new Worker(script, { name });
    worker.postMessage(engine);
    return worker;
  };
  const deckWorker = startWorker("deck");
  await loadEngine(engine);

  let warned = false;
  const store = new Store(document.body.dataset.cartId, () => {
    if (!warned) notice("This browser is not keeping your progress, so it lasts until you close the page.", 8000);
    warned = true;
  });
  const sound = new Sound(startWorker, setup);
  const session = new Session(deckWorker, setup, store, sound, {
    gestureKeys: keys => {
      keypad.gestures.configure(keys);
      replayKeys();
    },
    fault: (text, played) => dialogs.fault(text, played),
    settled: () => $("runs").open && dialogs.describeRuns(),
  });
  session.start();
  const keypad = new Keypad(setup, word => session.send(word));
  const dialogs = new Dialogs(session, store);
  dialogs.pause();
  store.dropOldestRuns();

  addEventListener("hashchange", () => session.start());
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => sound.unlock());
  takeTools(sound, store);
}

/** Holds back the keys that are pressed while the deck starts, and returns what lets them through. */
function keepKeys() {
  const kept = [];
  const keeping = new AbortController();
  const keep = event => {
    event.stopImmediatePropagation();
    kept.push(event);
  };
  for (const type of ["keydown", "keyup"]) addEventListener(type, keep, { signal: keeping.signal });
  return () => {
    keeping.abort();
    kept.splice(0).forEach(event => dispatchEvent(new KeyboardEvent(event.type, event)));
  };
}

function takeTools(sound, store) {
  const mute = muted => {
    sound.mute(muted);
    $("mute").setAttribute("aria-pressed", muted);
  };
  mute(store.get("muted") === "true");
  $("mute").onclick = () => {
    mute(!sound.muted);
    store.set("muted", String(sound.muted));
  };

  $("full-screen").hidden = !document.fullscreenEnabled;
  $("full-screen").onclick = () =>
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
      .catch(() => notice("This browser would not go to full screen.", 4000));
  document.onfullscreenchange = () => $("full-screen").setAttribute("aria-pressed", !!document.fullscreenElement);

  // A clicked tool takes no focus, so that Enter is still EVAL.
  $("tools").onmousedown = event => event.preventDefault();
  const shortcuts = { h: "open-help", "?": "open-help", n: "open-note", m: "mute" };
  addEventListener("keydown", event => {
    // A layout with no Latin letters has them by position.
    const letter = /^[^\0-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
    const tool = shortcuts[letter?.toLowerCase()];
    if (tool && isPlainKey(event) && !event.defaultPrevented && !event.repeat) {
      event.preventDefault();
      $(tool).click();
    }
  });
}

main().catch(failure =>
  notice("This browser cannot run the game. It needs Chrome or Edge 119, Firefox 120, Safari 18.2, or a later one. " +
    `(${failure.message})`));
