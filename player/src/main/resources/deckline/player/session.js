/** Runs the deck in its worker, keeps its clock, shows what it draws at the deck's pace, and stores what should last. */
class Session {
  static TICK_MS = 40;

  /** The clock stops when no key has come for this long, so that a page left open does not fill its run with beats. */
  static AWAY_MS = 5 * 60 * 1000;

  /** A cart that animates without end must not fill the memory. */
  static MOST_QUEUED = 600;

  /** @param listener has gestureKeys(keys), fault(text, run) and settled() */
  constructor(worker, setup, store, sound, listener) {
    Object.assign(this, { worker, setup, store, sound, listener });
    this.frameMs = frameMs(setup);
    this.beatMs = beatMs(setup);
    this.screen = new Panel($("screen"), screenColour());
    this.oled = new Panel($("oled"), oledColour());
    /** The requests that the worker has not finished, each with the run that it belongs to. */
    this.pending = [];
    this.queue = [];
    worker.onmessage = ({ data }) => this.receive(data);
    worker.onerror = event => this.crash(event.message || "the browser would not run the game");
    setInterval(() => this.tick(), Session.TICK_MS);
  }

  /**
   * Powers the deck on. An address that says how to start does so as the studio's play command does: with no save,
   * and no beats but those among its keys.
   */
  start() {
    const asked = Session.askedOf(location.hash);
    const [seed, ...id] = crypto.getRandomValues(new Uint32Array(3));
    const start = asked ?? { seed: 1 + (seed % 999_999), save: this.store.get("save") };
    start.id = id.map(part => part.toString(16).padStart(8, "0")).join("");
    this.run = { name: Store.runName(start.id), asOnADeck: !asked, save: start.save, waits: !!start.keys };
    this.lastKey = this.lastBeat = performance.now();
    this.flush();
    this.request("boot", { start: { ...start, cart: $("cart").textContent, setup: this.setup } });
  }

  static askedOf(hash) {
    const given = new URLSearchParams(hash.slice(1).toLowerCase());
    const asked = given.has("keys") ? { keys: given.get("keys") } : {};
    for (const name of ["mission", "seed", "rep", "credits"]) {
      const number = Number(given.get(name) || NaN);
      if (number === (number | 0) && (number >= 0 || name === "seed")) asked[name] = number;
      else if (given.has(name)) notice(`The address's ${name} is not a whole number, and was left out.`, 8000);
    }
    return Object.keys(asked).length ? asked : null;
  }

  /** A key cuts any animation short. */
  send(word) {
    if (this.run.fault) return this.listener.fault(this.run.fault, this.run.played);
    const millis = this.elapsed();
    if (this.isAway()) this.wake();
    this.lastKey = performance.now();
    this.run.waits = false;
    this.flush();
    this.request(word, { millis, word });
  }

  note(note) {
    this.request("note", { millis: 0, note });
  }

  /** Stops the clock and the sound, while a dialog is open or the page is hidden. */
  pause(paused) {
    this.paused = paused;
    this.lastKey = performance.now();
    this.wake();
  }

  wake() {
    if (this.dozing) notice("");
    this.dozing = false;
    this.lastBeat = this.clockRead = performance.now();
    this.sound.pause(this.paused);
  }

  isAway() {
    return performance.now() - this.lastKey > Session.AWAY_MS;
  }

  isBusy() {
    return this.pending.length > 0 || this.holding;
  }

  /** The time to give the deck. It counts an animation's frames itself, and a handler takes it no time. */
  elapsed() {
    const now = performance.now();
    const still = this.isBusy() || this.paused || this.dozing || this.run.waits;
    const millis = still ? 0 : Math.floor(now - this.clockRead);
    this.clockRead = still ? now : this.clockRead + millis;
    return millis;
  }

  tick() {
    if (!this.run || this.run.fault) return;
    if (this.isAway() && !this.paused && !this.dozing) {
      this.dozing = true;
      this.sound.pause(true);
      notice("Paused. Any key goes on.");
    }
    const millis = this.elapsed();
    const now = performance.now();
    if (millis === 0) return;
    // As in the studio, beats come only while the deck has the keyboard.
    if (!this.run.asOnADeck || !document.hasFocus()) this.lastBeat = now;
    if (now - this.lastBeat >= this.beatMs) {
      this.lastBeat = now - ((now - this.lastBeat) % this.beatMs);
      this.request("beat", { millis, word: "beat" });
    } else {
      this.worker.postMessage({ millis });
    }
  }

  request(name, message) {
    this.pending.push({ name, run: this.run, start: performance.now() });
    $("deck").setAttribute("aria-busy", "true");
    this.worker.postMessage(message);
  }

  receive(message) {
    if (message.kind === "done") {
      this.finish(this.pending.shift(), message);
    } else if (message.kind === "fault") {
      this.pending[0].run.fault = message.text;
    } else {
      this.queue.push(message);
      // A key that is waiting behind this one cuts the animation short too.
      if (this.pending.length > 1 || this.queue.length > Session.MOST_QUEUED) this.flush();
    }
    this.drain();
  }

  finish({ name, run, start }, { gestureKeys, writes, save, run: log }) {
    // For a browser's performance tools.
    performance.clearMeasures();
    performance.measure(name, { start });
    $("deck").dataset.writes = writes;
    this.clockRead = performance.now();
    this.listener.gestureKeys(gestureKeys);
    if (run.asOnADeck && save !== run.save) this.store.set("save", (run.save = save));
    if (log) this.store.set(run.name, (run.played = log));
    if (run.fault && run === this.run && name !== "note") this.listener.fault(run.fault, run.played);
    if (!this.pending.length) this.listener.settled();
  }

  crash(text) {
    this.pending.length = 0;
    this.listener.fault((this.run.fault = text), this.run.played);
  }

  drain() {
    while (this.queue.length && !this.holding) {
      const message = this.queue.shift();
      if (message.kind === "hold") {
        this.holding = setTimeout(() => {
          this.holding = 0;
          this.clockRead = performance.now();
          this.drain();
        }, this.frameMs);
      } else {
        this.show(message);
      }
    }
    if (!this.pending.length && !this.queue.length) $("deck").setAttribute("aria-busy", "false");
  }

  flush() {
    clearTimeout(this.holding);
    this.holding = 0;
    this.queue.splice(0).forEach(message => this.show(message));
  }

  show({ kind, bits, fade, spoken, codes }) {
    if (kind === "screen") {
      this.screen.show(bits);
    } else if (kind === "oled") {
      this.oled.show(bits);
      this.oled.dim(16, 16, fade);
      $("oled").setAttribute("aria-label", spoken);
    } else if (kind === "sound") {
      this.sound.hear(codes);
    }
  }
}
