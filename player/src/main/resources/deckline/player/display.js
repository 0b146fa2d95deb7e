const $ = id => document.getElementById(id);

/** A canvas that shows a bit for each pixel, and repaints only the lines that change. */
class Panel {
  constructor(canvas, rgb) {
    this.context = canvas.getContext("2d");
    this.image = this.context.createImageData(canvas.width, canvas.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.colours = new Uint32Array(new Uint8Array([0, 0, 0, 255, rgb >> 16, rgb >> 8, rgb, 255]).buffer);
    this.bits = new Int8Array(this.pixels.length / 8);
    this.pixels.fill(this.colours[0]);
    this.context.putImageData(this.image, 0, 0);
  }

  show(bits) {
    const { pixels, colours, image, bits: before } = this;
    let first = -1;
    let last = -1;
    for (let at = 0; at < bits.length; at++) {
      if (bits[at] !== before[at]) {
        for (let bit = 0; bit < 8; bit++) pixels[at * 8 + bit] = colours[(bits[at] >> (7 - bit)) & 1];
        if (first < 0) first = at;
        last = at;
      }
    }
    this.bits = bits;
    if (first >= 0) {
      const [top, bottom] = [first, last].map(at => Math.floor((at * 8) / image.width));
      this.context.putImageData(image, 0, 0, 0, top, image.width, bottom - top + 1);
    }
  }

  /** Darkens some lines, until the next frame. */
  dim(top, height, brightness) {
    this.context.putImageData(this.image, 0, 0);
    this.context.fillStyle = `rgba(0, 0, 0, ${1 - brightness})`;
    this.context.fillRect(0, top, this.image.width, height);
  }
}

/**
 * Shows a canvas at the most whole pixels that fit. A screen that is too small for them gets the most that it can
 * show, smoothed, and so does a phone's, whose pixels are too fine to see and whose room is too scarce to waste.
 */
function fitCanvas(canvas, scale) {
  const density = window.devicePixelRatio || 1;
  const whole = Math.floor(scale * density + 0.001) / density;
  const isWhole = whole > 0 && (scale >= 1 || density < 2 || whole > 0.9 * scale);
  const chosen = isWhole ? whole : scale;
  canvas.classList.toggle("whole", isWhole);
  canvas.style.width = `${canvas.width * chosen}px`;
  canvas.style.height = `${canvas.height * chosen}px`;
  return chosen;
}

/** The layouts for this kind of device, each with what its handiness is worth in size of screen. */
function layoutsForDevice() {
  if (innerHeight > innerWidth && innerWidth < 1032) return { upright: 1 };
  if (matchMedia("(pointer: coarse)").matches) return { thumbs: 1.3, "one-thumb": 1, ...(innerHeight > 720 && { below: 1 }) };
  return innerWidth < 820 ? { beside: 1, thumbs: 1 } : { below: 1, beside: 1 };
}

/** Takes the first of the layouts that gives the largest screen. */
function arrangeDeck() {
  const deck = $("deck");
  const tryLayout = layout => {
    deck.dataset.layout = layout;
    const large = layout === "below" && innerHeight >= 790 && innerWidth >= 1032;
    fitCanvas($("oled"), layout.includes("thumb") ? ($("functions").offsetWidth - 6) / 256 : large ? 2 : 1);
    const room = $("stage").getBoundingClientRect();
    return fitCanvas($("screen"), Math.max(0.1, Math.min(room.width / 1024, room.height / 600)));
  };
  deck.style.removeProperty("--rim");
  deck.className = "measuring";
  const tried = Object.entries(layoutsForDevice()).map(([layout, worth]) => [layout, worth * tryLayout(layout)]);
  tryLayout(tried.reduce((best, next) => (next[1] > best[1] ? next : best))[0]);
  deck.className = "";
  const spare = Math.min(innerWidth - deck.offsetWidth, innerHeight - deck.offsetHeight);
  // In fours, so that the screen stays on whole pixels.
  const rim = 4 * Math.max(0, Math.min(4, Math.floor(spare / 24)));
  deck.style.setProperty("--rim", `${rim}px`);
  deck.classList.toggle("roomy", rim >= 12);
}

let noticeTimer;

/** Says something over the screen, for a while or, with no time given, until something else is said. */
function notice(text, millis) {
  clearTimeout(noticeTimer);
  $("notice").textContent = text;
  if (millis) noticeTimer = setTimeout(notice, millis, "");
}
