function main() {
  const setup = $("setup").textContent;
  const script = URL.createObjectURL(
    new Blob([$("engine").textContent, ";", $("workers").textContent], { type: "text/javascript" }));
  const startWorker = name => new Worker(script, { name });
  const deckWorker = startWorker("deck");

  let warned = false;
  const store = new Store(document.body.dataset.cartId, () => {
    if (!warned) notice("This browser is not keeping your progress, so it lasts until you close the page.", 8000);
    warned = true;
  });
  const sound = new Sound(startWorker, setup);
  const session = new Session(deckWorker, setup, store, sound, {
    gestureKeys: keys => keypad.gestures.configure(keys),
    fault: (text, played) => dialogs.fault(text, played),
    settled: () => $("runs").open && dialogs.describeRuns(),
  });
  session.start();
  const keypad = new Keypad(setup, word => session.send(word));
  const dialogs = new Dialogs(session, store);
  dialogs.pause();
  store.dropOldestRuns();

  arrangeDeck();
  addEventListener("resize", arrangeDeck);
  addEventListener("hashchange", () => session.start());
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => sound.unlock());
  takeTools(sound, store);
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

main();
