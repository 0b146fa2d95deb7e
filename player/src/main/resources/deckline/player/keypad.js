/** The deck's keys, by keyboard, mouse and touch. The keyboard's keys go by position, whatever is printed on them. */
class Keypad {
  constructor(setup, onInput) {
    let alarm;
    this.gestures = new WebKeys(setup, {
      alarm: millis => {
        clearTimeout(alarm);
        alarm = setTimeout(() => this.gestures.ring(), millis);
      },
      input: onInput,
    });
    this.caps = [...document.querySelectorAll("[data-key]")];
    this.byCode = new Map(this.caps.flatMap(cap => cap.dataset.codes.split(" ").map(code => [code, cap])));
    this.caps.forEach(cap => this.takePointer(cap));
    addEventListener("keydown", event => this.keyDown(event));
    addEventListener("keyup", event => this.byCode.has(event.code) && this.release(this.byCode.get(event.code)));
    addEventListener("blur", () => this.caps.forEach(cap => this.release(cap)));
    this.label(new Map());
    navigator.keyboard?.getLayoutMap().then(printed => this.label(printed), () => {});
  }

  label(printed) {
    for (const cap of $("functions").children) {
      const code = cap.dataset.codes.split(" ")[0];
      cap.dataset.hint = printed.get(code)?.toUpperCase() ?? code.replace("Key", "");
    }
  }

  keyDown(event) {
    const cap = this.byCode.get(event.code);
    const pressesATool = cap === $("key-eval") && event.target.closest?.("#tools");
    if (cap && isPlainKey(event) && !pressesATool) {
      event.preventDefault();
      if (!event.repeat) this.press(cap);
    }
  }

  takePointer(cap) {
    cap.onpointerdown = event => {
      if (event.button !== 0) return;
      // In a frame on someone else's page, this is what brings the keyboard here.
      window.focus();
      this.press(cap);
    };
    cap.onpointerup = cap.onpointercancel = cap.onpointerleave = event => {
      if (event.type !== "pointerleave" || event.buttons) this.release(cap);
    };
    // A key takes no focus, and a long press opens no menu.
    cap.onmousedown = cap.oncontextmenu = event => event.preventDefault();
    // A screen reader clicks with no pointer.
    cap.onclick = event => {
      if (event.detail === 0 && !event.pointerType) {
        this.press(cap);
        this.release(cap);
      }
    };
  }

  press(cap) {
    cap.classList.add("down");
    this.gestures.press(cap.dataset.key);
  }

  release(cap) {
    cap.classList.remove("down");
    this.gestures.release(cap.dataset.key);
  }
}

/** Whether a key is the game's, and neither the browser's nor a dialog's. */
function isPlainKey(event) {
  return !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]");
}
