// Follows the player's own scripts. It plays each run on the keyboard, and prints what it measured to the console.
async function timeRuns(runs) {
  const reading = { playableMs: 0, longestTaskMs: 0, blocks: 0, breaks: 0, ms: [] };
  let dealtWith;
  const nextDone = () => new Promise(resolve => (dealtWith = resolve));
  new PerformanceObserver(found => dealtWith(found.getEntries().at(-1))).observe({ type: "measure" });
  const first = await nextDone();
  reading.playableMs = first.startTime + first.duration;

  new PerformanceObserver(found => {
    reading.longestTaskMs = Math.max(reading.longestTaskMs, ...found.getEntries().map(task => task.duration));
  }).observe({ type: "longtask" });
  let soundEnd;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    reading.blocks++;
    if (Math.abs(when - soundEnd) > 1e-6) reading.breaks++;
    soundEnd = when + this.buffer.duration;
    start.call(this, when);
  };

  for (const { hash, keys } of runs) {
    location.hash = hash;
    await nextDone();
    for (const key of keys) {
      await new Promise(resolve => setTimeout(resolve, 30));
      const code = $(`key-${key}`).dataset.codes.split(" ")[0];
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
      reading.ms.push((await nextDone()).duration);
    }
  }
  console.log(`READING${JSON.stringify(reading)}READING`);
}
