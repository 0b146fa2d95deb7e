/** What this browser keeps for one cart. Where storage is refused or full, it lasts until the page is closed. */
class Store {
  /** Some twenty hours of play, and a fifth of what a browser gives a site. */
  static MOST_RUN_CHARACTERS = 1_000_000;

  constructor(cartId, onRefusal) {
    this.prefix = `deckline:${cartId}:`;
    this.unstored = new Map();
    this.onRefusal = onRefusal;
  }

  get(name) {
    return this.unstored.get(name) ?? this.attempt(() => localStorage.getItem(this.prefix + name)) ?? "";
  }

  set(name, text) {
    this.unstored.set(name, text);
    this.attempt(() => {
      localStorage.setItem(this.prefix + name, text);
      this.unstored.delete(name);
    });
  }

  remove(name) {
    this.unstored.delete(name);
    this.attempt(() => localStorage.removeItem(this.prefix + name));
  }

  /** Each run has a name of its own, so that two tabs lose nothing. The names sort by age. */
  static runName(id) {
    return `run:${String(Date.now()).padStart(15, "0")}:${id}`;
  }

  /** Oldest first. */
  runNames() {
    const stored = (this.attempt(() => Object.keys(localStorage)) ?? [])
      .filter(key => key.startsWith(this.prefix))
      .map(key => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.unstored.keys()])].filter(name => name.startsWith("run:")).sort();
  }

  /** Leaves room for the save, and for other carts on the same site. */
  dropOldestRuns() {
    let size = 0;
    for (const name of this.runNames().reverse()) {
      if (size > Store.MOST_RUN_CHARACTERS) this.remove(name);
      else size += this.get(name).length;
    }
  }

  attempt(action) {
    try {
      return action();
    } catch (refusal) {
      this.refused = true;
      this.onRefusal();
      return null;
    }
  }
}
