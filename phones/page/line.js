// The line to the table, over plain HTTP: one request always waits for news, and others carry what is said.
// It mends itself, and sends again whatever the table has not said it has done.

/** @import { Act, Picture, Shown, Standings } from "./messages.js" */

const LATE = 2000; // the table speaks every second
const DEAD = 5000;
const RETRY = 1000;
const WAKING = 50; // a phone that wakes fires several events together
const [WRONG_KEY, OPENED_ELSEWHERE] = [403, 409];

/**
 * Storage can be switched off, and then a seat lasts as long as the page.
 * @param {string} name
 * @param {string} [value]
 */
export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @typedef {"connected" | "looking" | "wrong key" | "elsewhere" | "closed"} State */

export class Line {
  /**
   * @param {(message: Shown) => void} show
   * @param {(state: State) => void} tell
   */
  constructor(show, tell) {
    this.show = show;
    this.tell = tell;
    this.requests = new AbortController();
    this.key = "";
    this.sending = Promise.resolve();
    /** @type {Picture | Standings | null} */
    this.picture = null;
    /** @type {(Act & { number: number, position: number })[]} */
    this.unconfirmed = [];
    this.seatKey = remembered("seat");
    this.timer = 0;
    this.ready = false;
  }

  open() {
    // A phone that has slept, or a page that was left and come back to, may never be told that its line is dead.
    const wake = () => document.hidden || this.connectIn(WAKING);
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
    window.addEventListener("online", wake);
    window.addEventListener("hashchange", wake);
    window.addEventListener("pagehide", () => this.hangUp());
    this.connect();
  }

  async connect() {
    this.hangUp();
    const { signal } = this.requests;
    const hello = { do: "hello", table: location.hash.slice(1, 80), seat: this.seatKey };
    this.expect();
    let reply = await this.post("hello", signal, hello);
    while (reply.message && !signal.aborted) {
      this.key = reply.key;
      const next = this.post("news", signal);
      this.hear(reply.message);
      reply = await next;
    }
    if (!signal.aborted) this.lost(reply.status);
  }

  /** @param {Act} act */
  act(act) {
    // A tap on a page that is cut off must not turn into a move minutes later.
    if (!this.picture || !this.ready) return;
    const number = Math.max(this.picture.done, ...this.unconfirmed.map((each) => each.number)) + 1;
    const numbered = { ...act, number, position: this.picture.position };
    this.unconfirmed.push(numbered);
    this.send(numbered);
  }

  /** One at a time, since requests can overtake each other. @param {object} message */
  send(message) {
    const { signal } = this.requests;
    const say = async () => (await this.post("say", signal, message)).status;
    this.sending = this.sending.then(async () => {
      // Safari gives up when it picks an idle connection just as that is closed.
      const status = (await say()) || (await say());
      if (status !== 200 && !signal.aborted) this.lost(status);
    });
  }

  /**
   * The status is 0 if the table was not reached.
   * @param {string} path
   * @param {AbortSignal} signal
   * @param {object} [message]
   */
  async post(path, signal, message) {
    try {
      const headers = { "Line-Key": this.key };
      const reply = await fetch(path, { method: "POST", headers, body: JSON.stringify(message), signal });
      const text = await reply.text();
      const key = reply.headers.get("Line-Key") ?? "";
      return { status: reply.status, key, message: key ? JSON.parse(text) : null };
    } catch {
      return { status: 0, key: "", message: null };
    }
  }

  /** @param {Shown | { type: "beat" } | { type: "closed" }} message */
  hear(message) {
    this.expect();
    if (message.type === "beat") return this.ready && this.tell("connected");
    if (message.type === "closed") return this.tell("closed");
    if (message.type !== "welcome") {
      const same = message.opening === this.picture?.opening && message.seat_key === this.seatKey;
      this.unconfirmed = this.unconfirmed.filter((act) => same && act.number > message.done);
      if (!this.ready) for (const act of this.unconfirmed) this.send(act);
    }
    if (message.seat_key !== this.seatKey) remembered("seat", message.seat_key);
    this.seatKey = message.seat_key;
    this.picture = message.type === "welcome" ? null : message;
    this.ready = true;
    this.tell("connected");
    this.show(message);
  }

  /** A late reply is mentioned at once, and waited for a little longer. */
  expect() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.tell("looking");
      this.timer = setTimeout(() => this.lost(0), DEAD - LATE);
    }, LATE);
  }

  /** @param {number} status */
  lost(status) {
    const pause = this.ready ? WAKING : RETRY;
    this.hangUp();
    this.tell(status === WRONG_KEY ? "wrong key" : status === OPENED_ELSEWHERE ? "elsewhere" : "looking");
    if (status !== WRONG_KEY && status !== OPENED_ELSEWHERE) this.connectIn(pause);
  }

  /** @param {number} milliseconds */
  connectIn(milliseconds) {
    this.hangUp();
    this.timer = setTimeout(() => this.connect(), milliseconds);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.requests.abort();
    this.requests = new AbortController();
    this.key = "";
    this.ready = false;
  }
}
