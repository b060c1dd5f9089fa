// Joins client.js to a server by a WebSocket, at "socket" under the page's own address, and keeps it joined.
/* global render */

const SILENCE_MS = 25000; // The server speaks every ten seconds.
const WAKING_MS = 3000;
const LONGEST_WAIT_MS = 3000;
const DISPLACED = 4000; // Newer windows of this device have taken its place.

function deviceToken() {
  const fresh = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!localStorage.getItem("transfo-device")) localStorage.setItem("transfo-device", fresh);
    return localStorage.getItem("transfo-device");
  } catch {
    // Storage is forbidden. A window's name outlasts a reload, and goes into no link that could be passed on.
    if (!/^[0-9a-f]{32}$/.test(window.name)) window.name = fresh;
    return window.name;
  }
}

class Line {
  constructor() {
    this.device = deviceToken();
    this.listeners = {};
    this.unanswered = null;
    this.failures = 0;
    const wake = () => !document.hidden && this.wake();
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("pointerdown", () => !this.socket && this.connect());
    window.addEventListener("online", wake);
    this.connect();
  }

  get() {
    return null;
  }

  on(event, listener) {
    this.listeners[event] = listener;
  }

  send(request) {
    // The client asks again when it has had no answer. The line is then most likely dead, and does not know it.
    if (request.ticket === this.unanswered?.ticket) return this.isOpen() && this.connect();
    this.unanswered = request;
    if (this.isOpen()) this.socket.send(JSON.stringify(request));
  }

  isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    this.hangUp();
    const path = `${location.pathname.replace(/\/$/, "")}/socket`;
    this.socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${path}`);
    this.socket.onopen = () => {
      this.socket.send(JSON.stringify({ device: this.device }));
      // The server ignores an action from an earlier connection, and says so. It is never done twice.
      this.socket.send(JSON.stringify(this.unanswered ?? { timed: true }));
    };
    this.socket.onmessage = ({ data }) => this.hear(data);
    this.socket.onclose = ({ code }) => this.lose(code);
    this.expect(SILENCE_MS);
  }

  hear(data) {
    this.expect(SILENCE_MS);
    if (!data) return;
    const { pieces, ...reply } = JSON.parse(data);
    if (pieces) {
      // A number stands for that piece of the last view.
      this.pieces = pieces.map((piece) => (typeof piece === "number" ? this.pieces[piece] : piece));
      reply.html = this.pieces.join("<svg");
    }
    if (reply.ticket === this.unanswered?.ticket) this.unanswered = null;
    this.failures = 0;
    document.getElementById("connecting")?.remove();
    if (reply.lang && document.documentElement.lang !== reply.lang) document.documentElement.lang = reply.lang;
    const screen = () => document.querySelector(".tf-player-screen")?.id;
    const before = screen();
    this.listeners["msg:custom"](reply);
    if (screen() !== before) scrollTo(0, 0);
  }

  // A phone that was locked cannot tell whether its line has lasted.
  wake() {
    if (!this.isOpen()) return this.connect();
    this.socket.send("");
    this.expect(WAKING_MS);
  }

  expect(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), milliseconds);
  }

  lose(code) {
    this.hangUp();
    this.listeners["transfo:offline"]();
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    if (code !== DISPLACED) this.timer = setTimeout(() => this.connect(), wait);
  }

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}

render({ model: new Line(), el: document.querySelector("main") });
