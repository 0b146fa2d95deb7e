// Runs after the engine's loader, in each of the page's two workers. A worker's name says which it is.

function serveDeck() {
  let deck;
  const tell = (kind, details, transfer) => postMessage({ kind, ...details }, transfer);
  const page = {
    screen: bits => tell("screen", { bits }, [bits.buffer]),
    hold: () => tell("hold"),
    oled: (bits, fade, spoken) => tell("oled", { bits, fade, spoken }),
    sound: codes => tell("sound", { codes }),
    fault: text => tell("fault", { text }),
  };
  return ({ start, millis, word, note }) => {
    if (start) {
      const values = { number: (name, otherwise) => start[name] ?? otherwise, text: name => start[name] ?? "" };
      deck = new WebDeck(values, page);
      deck.boot();
    } else {
      deck.pass(millis);
      if (word) deck.send(word);
      if (note) deck.note(note);
    }
    if (start || word || note) {
      tell("done", { gestureKeys: deck.gestureKeys(), writes: deck.writes(), save: deck.save(), run: deck.run() });
    }
  };
}

function serveSpeaker() {
  let speaker;
  return ({ setup, codes, count }) => {
    if (setup) speaker = new WebSpeaker(setup);
    if (codes) speaker.hear(codes);
    if (count) postMessage(speaker.render(count));
  };
}

const serve = self.name === "deck" ? serveDeck() : serveSpeaker();

// The first message is the engine. The rest wait for it, in order.
onmessage = ({ data: engine }) => {
  const loaded = loadEngine(engine);
  onmessage = ({ data }) => loaded.then(() => serve(data)).catch(reportError);
};
