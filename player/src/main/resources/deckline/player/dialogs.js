/** Help, notes, the tester's file and faults. The game waits while any of them is open. */
class Dialogs {
  constructor(session, store) {
    Object.assign(this, { session, store });
    const pause = () => session.pause(document.hidden || !!document.querySelector("dialog[open]"));
    this.pause = pause;
    document.addEventListener("visibilitychange", pause);
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.onclose = () => {
        // Otherwise Enter would press the button that opened the dialog, and not EVAL.
        if (document.activeElement.closest("#tools")) document.activeElement.blur();
        pause();
      };
    }
    $("open-help").onclick = () => this.open("help");
    $("open-note").onclick = () => this.open("note");
    $("open-runs").onclick = $("fault-runs").onclick = () => this.openRuns();
    $("close-runs").onclick = () => $("runs").close();
    $("restart").onclick = $("fault-restart").onclick = () => session.start();
    $("swap").onclick = () => session.send("swap");
    $("keep-note").onclick = () => this.keepNote();
    $("download").onclick = () => this.download();
    this.askTwice($("forget"), "Really forget them?", () => {
      this.earlierRuns().forEach(name => store.remove(name));
      this.describeRuns();
    });
    this.askTwice($("erase"), "Really erase it?", () => {
      session.run.asOnADeck = false;
      store.remove("save");
      $("help").close();
      session.start();
    });
  }

  open(id) {
    if (!$(id).open) $(id).showModal();
    this.pause();
  }

  /** The browser's own question is refused in the frames in which store pages show a game. */
  askTwice(button, question, action) {
    const label = button.textContent;
    button.closest("dialog").addEventListener("close", () => (button.textContent = label));
    button.onclick = () => {
      const confirmed = button.textContent === question;
      button.textContent = confirmed ? label : question;
      if (confirmed) action();
    };
  }

  fault(text, played) {
    $("fault-text").textContent = text;
    $("fault-advice").hidden = $("fault-runs").hidden = !played;
    this.open("fault");
  }

  keepNote() {
    const text = $("note-text").value.trim();
    $("note-text").value = "";
    if (text) {
      this.session.note(text);
      notice("Your note is kept with this run.", 2500);
    }
  }

  openRuns() {
    $("tester").value = this.store.get("tester");
    this.describeRuns();
    this.open("runs");
  }

  earlierRuns() {
    return this.store.runNames().filter(name => name !== this.session.run.name);
  }

  /** Each run as it is stored, and what it adds up to. One that has been damaged would spoil the whole file. */
  runs() {
    return this.store.runNames().flatMap(name => {
      const text = this.store.get(name);
      try {
        const run = JSON.parse(text);
        const keys = run.keys.split(" ").filter(word => word && word !== "beat").length;
        return [{ text, keys, notes: run.notes.length, attempts: run.attempts.length, faults: run.fault ? 1 : 0 }];
      } catch (damage) {
        return [];
      }
    });
  }

  describeRuns() {
    const runs = this.runs();
    const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
    const total = part => runs.reduce((sum, run) => sum + run[part], 0);
    $("runs-summary").textContent = runs.length
      ? `The file will hold ${count(runs.length, "run")}, with ${count(total("attempts"), "mission attempt")}, ` +
        `${count(total("keys"), "timed key")}, ${count(total("notes"), "note")}` +
        (total("faults") ? `, ${count(total("faults"), "fault")}` : "") +
        " and your saved game as each run began. A run lasts until the page is closed or restarted." +
        (this.store.refused ? " This browser is not keeping them, so save them before you leave." : "")
      : "There is nothing to save yet. Play a little, or add a note.";
    $("download").disabled = !runs.length;
    $("forget").hidden = !this.earlierRuns().length;
  }

  download() {
    const runs = this.runs().map(run => run.text);
    const { id, extension } = document.body.dataset;
    const link = document.createElement("a");
    this.store.set("tester", $("tester").value);
    link.href = URL.createObjectURL(new Blob([playtestFile($("tester").value, runs)], { type: "application/json" }));
    // Testers' files should not all have one name.
    link.download = `${id}-${JSON.parse(runs.at(-1)).id.slice(0, 6)}${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}
