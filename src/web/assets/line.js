// The socket to the server. Orders go one at a time, and each stays until it is answered, so that a broken
// connection or a reload neither loses nor repeats one: the server knows an order by its token.

/**
 * @typedef {{ line: string } | { form: [string, string[]] } | { key: string }} Order
 * @typedef {{ token: string, order: Order, isSecret?: boolean, done?: (said: Said) => void }} Pending
 * @typedef {object} Said One step of a command, or news.
 * @property {number} number
 * @property {?string} token
 * @property {string} command
 * @property {string} html
 * @property {boolean} is_large
 * @property {?("ok" | "refused" | "error")} outcome
 * @property {string} message
 * @property {?[number, number]} progress
 * @property {?import("./dialog.js").Question} question
 */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** More keys than this, typed ahead, are dropped. */
const MOST_PENDING = 50;

/** @type {() => string} */
const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16)).join("-");

/** Its events are "open", "lost", and those that the server sends: "frame", "said", "assistance" and "session". */
export class Line extends EventTarget {
  /** @type {?WebSocket} */
  #socket = null;
  #isWelcome = false;
  #seen = 0;
  #retry = FIRST_RETRY_MS;
  /** @type {Pending[]} */
  #pending;
  /** The answer to a question, until the command moves on. */
  #answer = null;

  /**
   * @param {string} address
   * @param {import("./dom.js").Memory} memory
   * @param {() => string} page
   */
  constructor(address, memory, page) {
    super();
    this.url = `${location.protocol.replace("http", "ws")}//${location.host}${address}/socket`;
    this.memory = memory;
    this.page = page;
    this.#pending = memory.get("pending") ?? [];
  }

  get key() {
    return this.memory.get("key");
  }

  connect() {
    const socket = (this.#socket = new WebSocket(this.url));
    const hello = () => ({ key: this.key, seen: this.#seen, page: this.page(), attended: true });
    socket.onopen = () => socket.send(JSON.stringify(hello()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.#isWelcome = false;
      this.#emit("lost");
      setTimeout(() => this.connect(), this.#retry);
      this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    };
  }

  /**
   * Sends what may as well be dropped if there is no connection.
   * @param {object | string} request
   */
  send(request) {
    if (this.#isWelcome) this.#socket.send(JSON.stringify(request));
  }

  /** @type {(order: Order, settings?: Partial<Pending>) => void} */
  order(order, settings = {}) {
    if (this.#pending.length >= MOST_PENDING) return;
    this.#pending.push({ token: newToken(), order, ...settings });
    this.#remember();
    if (this.#pending.length === 1) this.#sendFirst();
  }

  /** @type {(number: number, text: ?string) => void} */
  answer(number, text) {
    this.#answer = { answer: { number, text } };
    this.send(this.#answer);
  }

  /** Stops the long command that is under way, and drops what was typed after it. */
  stop() {
    this.#pending.splice(1);
    this.#remember();
    this.send("stop");
  }

  /** Drops keys that were typed ahead, since they were not meant for a question. */
  dropKeys() {
    this.#pending = this.#pending.filter(({ order }, index) => index === 0 || !("key" in order));
    this.#remember();
  }

  #sendFirst() {
    const [first] = this.#pending;
    if (first) this.send({ order: { token: first.token, order: first.order } });
  }

  #remember() {
    this.memory.set("pending", this.#pending.filter(({ isSecret }) => !isSecret));
  }

  /** @type {(name: string, detail?: any) => void} */
  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @param {Record<string, any>} message */
  #receive(message) {
    const [[kind, content]] = Object.entries(message);
    if (kind === "welcome") this.#welcome(content);
    else if (kind === "said") this.#hear(content);
    else if (kind === "replaced") this.#startAfresh();
    else this.#emit(kind, content);
  }

  /** @param {{ key: string, is_resumed: boolean }} welcome */
  #welcome({ key, is_resumed }) {
    this.memory.set("key", key);
    if (!is_resumed) [this.#seen, this.#answer] = [0, null];
    [this.#isWelcome, this.#retry] = [true, FIRST_RETRY_MS];
    this.#emit("open");
    this.#sendFirst();
    if (this.#answer) this.send(this.#answer);
  }

  /** A copy of this tab has taken over its visit, and its orders with it. */
  #startAfresh() {
    this.memory.set("key", null);
    this.#pending = [];
    this.#remember();
  }

  /** @param {Said} said */
  #hear(said) {
    this.#seen = said.number;
    const isOurs = said.token !== null && said.token === this.#pending[0]?.token;
    if (said.token !== null) this.#answer = null;
    this.#emit("said", { ...said, isOurs });
    if (said.token === null || said.outcome === null) return;
    // The server takes no order during another, such as one from before a reload, so ours is sent again after it.
    const done = isOurs ? this.#pending.shift().done : null;
    this.#remember();
    this.#sendFirst();
    done?.(said);
  }
}
