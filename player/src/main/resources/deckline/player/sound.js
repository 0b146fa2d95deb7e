/**
 * Plays what the speaker's worker renders, a little ahead of time. An audio worklet would do the same, but a browser
 * refuses one on a page from a disk or a plain http host.
 */
class Sound {
  static RATE = 44100;
  static BLOCK = 512;

  /** How far ahead sound is made, in samples. A device that falls behind is given longer. */
  static LEAST_LEAD = 4096;
  static MOST_LEAD = 16384;

  constructor(startWorker, setup) {
    this.startWorker = startWorker;
    this.waiting = [{ setup }];
    this.lead = Sound.LEAST_LEAD;
    this.next = 0;
  }

  /** A browser allows sound only after a key or a tap, and may need asking again after another. */
  unlock() {
    if (!this.context && window.AudioContext) {
      this.context = new AudioContext({ sampleRate: Sound.RATE });
      this.gain = new GainNode(this.context, { gain: this.muted ? 0 : 1 });
      this.gain.connect(this.context.destination);
      this.worker = this.startWorker("speaker");
      this.worker.onmessage = ({ data }) => this.schedule(data);
      this.waiting.splice(0).forEach(message => this.worker.postMessage(message));
      setInterval(() => this.refill(), 10);
    }
    this.pause(this.paused);
  }

  hear(codes) {
    if (this.worker) this.worker.postMessage({ codes });
    else this.waiting.push({ codes });
  }

  mute(muted) {
    this.muted = muted;
    this.gain?.gain.setTargetAtTime(muted ? 0 : 1, this.context.currentTime, 0.005);
  }

  pause(paused) {
    this.paused = paused;
    (paused ? this.context?.suspend() : this.context?.resume())?.catch(() => {});
  }

  now() {
    return Math.ceil(this.context.currentTime * Sound.RATE);
  }

  refill() {
    const lacking = this.lead - Math.max(0, this.next - this.now());
    if (this.context.state === "running" && !this.asked && lacking >= Sound.BLOCK) {
      this.asked = true;
      this.worker.postMessage({ count: lacking });
    }
  }

  schedule(samples) {
    this.asked = false;
    if (this.next < this.now()) {
      if (this.next > 0) this.lead = Math.min(Sound.MOST_LEAD, this.lead * 2);
      this.next = this.now() + 2 * Sound.BLOCK;
    }
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: Sound.RATE });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.gain);
    source.start(this.next / Sound.RATE);
    this.next += samples.length;
  }
}
