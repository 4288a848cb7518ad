// The line to the table. It mends itself, and sends again whatever the table has not said it has done.

/** @import { Act, Picture, Welcome } from "./messages.js" */

const SILENCE = 7000; // the table speaks at least every three seconds
const RETRY = 1000;
const [WRONG_KEY, OPENED_ELSEWHERE] = [4001, 4002];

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

/** @typedef {"connected" | "looking" | "wrong key" | "elsewhere"} State */

export class Line {
  /**
   * @param {(message: Picture | Welcome) => void} show
   * @param {(state: State) => void} tell
   */
  constructor(show, tell) {
    this.show = show;
    this.tell = tell;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Picture | null} */
    this.picture = null;
    /** @type {(Act & { number: number, position: number })[]} */
    this.unconfirmed = [];
    this.seatKey = remembered("seat");
    this.timer = 0;
    this.ready = false;
    // A phone that has slept may never be told that its line is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    window.addEventListener("online", () => this.connect());
    window.addEventListener("hashchange", () => this.connect());
  }

  connect() {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.socket = socket;
    socket.onopen = () => this.send({ do: "hello", table: location.hash.slice(1, 80), seat: this.seatKey });
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = (event) => this.lost(event.code);
    this.expect();
  }

  /** @param {Act} act */
  act(act) {
    if (!this.picture) return;
    const number = (this.unconfirmed.at(-1)?.number ?? this.picture.done) + 1;
    const numbered = { ...act, number, position: this.picture.position };
    if (!this.ready) return; // a tap on a page that is cut off must not turn into a move minutes later
    this.unconfirmed.push(numbered);
    this.send(numbered);
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @param {Picture | Welcome | { type: "beat" }} message */
  hear(message) {
    this.expect();
    if (message.type === "beat") return;
    if (message.type === "table") {
      const same = message.opening === this.picture?.opening && message.seat_key === this.seatKey;
      this.unconfirmed = this.unconfirmed.filter((act) => same && act.number > message.done);
      if (message.seat_key !== this.seatKey) remembered("seat", message.seat_key);
      this.seatKey = message.seat_key;
      if (!this.ready) for (const act of this.unconfirmed) this.send(act);
    }
    this.picture = message.type === "table" ? message : null;
    this.ready = true;
    this.tell("connected");
    this.show(message);
  }

  expect() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(0), SILENCE);
  }

  /** @param {number} code */
  lost(code) {
    this.hangUp();
    this.tell(code === WRONG_KEY ? "wrong key" : code === OPENED_ELSEWHERE ? "elsewhere" : "looking");
    if (code !== WRONG_KEY && code !== OPENED_ELSEWHERE) this.timer = setTimeout(() => this.connect(), RETRY);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.ready = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
