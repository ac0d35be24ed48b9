// <live-view src="…"> keeps its content up to date: by WebSocket, or by polling while it has none.
// It goes where an <a data-go> in it leads, unless it has data-stay.

const TICK = 250;
const PING_WHEN_QUIET = 3000;
// A busy socket needs no testing, but the teacher must be told that the pupil is still there.
const SPEAK_EVERY = 5000;
// A socket that has been silent for this long is taken for dead, whatever it claims.
const SILENCE = 6000;
const POLL_EVERY = 1000;
const POLL_TIMEOUT = 3000;
const RESEND_AFTER = 2000;
const SIGNED_OUT = [403, 404];
// When the next pupil signs in, other tabs hear of it a moment before the browser has their cookie.
const NEW_COOKIE_ARRIVES = 500;
const POLITE = "[role=status], [aria-live=polite]";

// A screen reader ignores a live region that arrives with its words in it, so they are said
// through one that has been there all along.
function announce(regions) {
  const words = regions.filter((region) => region.getClientRects().length > 0).map((region) => region.innerText.trim());
  if (words.some(Boolean)) document.getElementById("announcements").textContent = words.join(" ");
}

class LiveView extends HTMLElement {
  connectedCallback() {
    Object.assign(this, { socket: null, failures: 0, connectAt: 0, pollAt: Date.now() + POLL_EVERY });
    Object.assign(this, { heardAt: Date.now(), frames: 0, tag: "", waiting: null, drawing: Promise.resolve() });
    this.address = `${this.getAttribute("src")}?as=${document.body.dataset.user}`;
    setInterval(() => this.tick(), TICK);
    addEventListener("offline", () => this.drop());
    addEventListener("online", () => this.hurry());
    document.addEventListener("visibilitychange", () => document.hidden || this.hurry());
    this.tick();
    this.follow();
  }

  // Sends a message with a `key` until the server acknowledges it, and resolves to the reply.
  send(message) {
    return new Promise((resolve) => {
      this.waiting = { message, resolve, sentAt: 0 };
      this.pollAt = 0;
      this.tick();
    });
  }

  tick() {
    const now = Date.now();
    // Browsers slow the timers of hidden tabs, so silence there proves nothing.
    if (this.socket && now - this.socket.heardAt > SILENCE && !document.hidden) this.drop();
    if (!this.socket && now >= this.connectAt) this.connect();
    if (this.socket && this.socket.isProven) this.speak(now);
    else if (!this.isPolling && now >= this.pollAt) this.poll();
    const banner = document.getElementById("connection");
    const isOffline = now - this.heardAt > SILENCE && !document.hidden;
    this.showTrouble(banner, isOffline ? banner.dataset.offline : (this.waiting && this.waiting.reason) || "");
  }

  hurry() {
    this.connectAt = this.pollAt = 0;
    this.tick();
  }

  connect() {
    const address = new URL(`${this.address}&bare`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    try {
      this.socket = Object.assign(new WebSocket(address), { heardAt: Date.now(), pingedAt: 0, spokeAt: 0 });
    } catch (forbidden) {
      this.connectAt = Infinity;
      return;
    }
    this.socket.onclose = () => this.drop();
    this.socket.onmessage = (event) => {
      Object.assign(this.socket, { heardAt: Date.now(), isProven: true });
      Object.assign(this, { failures: 0, frames: this.frames + 1, tag: "" });
      this.receive(event.data[0] === "<" ? { html: event.data } : JSON.parse(event.data));
    };
  }

  drop() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    // Jitter keeps a whole class from coming back in the same instant.
    this.connectAt = Date.now() + Math.min(500 * 2 ** this.failures++, 15000) * (0.5 + Math.random());
  }

  speak(now) {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    const { heardAt, spokeAt } = this.socket;
    const say = (text) => {
      this.socket.spokeAt = now;
      this.socket.send(text);
    };
    if (this.waiting && now - this.waiting.sentAt > RESEND_AFTER) {
      this.waiting.sentAt = now;
      say(JSON.stringify(this.waiting.message));
    } else if (now - heardAt > PING_WHEN_QUIET && now - this.socket.pingedAt > PING_WHEN_QUIET) {
      this.socket.pingedAt = now;
      say("ping");
    } else if (now - spokeAt > SPEAK_EVERY) say("here");
  }

  async poll() {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), POLL_TIMEOUT);
    const request = { signal: abort.signal };
    if (this.waiting) {
      const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
      const headers = { "X-CSRFToken": token, "Content-Type": "application/json" };
      Object.assign(request, { method: "POST", headers, body: JSON.stringify(this.waiting.message) });
    }
    const framesBefore = this.frames;
    this.isPolling = true;
    this.pollAt = Date.now() + POLL_EVERY;
    try {
      const response = await fetch(`${this.address}&have=${this.tag}`, request);
      // A Wi-Fi sign-in page can answer with any status, but it will not have our header.
      const isOurs = response.headers.has("Content-Security-Policy");
      if (isOurs && SIGNED_OUT.includes(response.status)) return setTimeout(() => this.leave("/"), NEW_COOKIE_ARRIVES);
      const reply = await response.json();
      // If the socket has spoken meanwhile, what it said is newer.
      if (this.frames !== framesBefore) delete reply.html;
      else if (reply.tag) this.tag = reply.tag;
      this.receive(reply);
    } catch (unreachable) {
      // The next tick tries again.
    } finally {
      clearTimeout(timer);
      this.isPolling = false;
    }
  }

  receive(reply) {
    this.heardAt = Date.now();
    if (reply.html) this.drawing = this.drawing.then(() => this.draw(reply.html)).catch(console.error);
    // The server cannot save just now. The message stays waiting, and is sent again.
    if (this.waiting && reply.wait) this.waiting.reason = reply.wait;
    if (this.waiting && reply.ack === this.waiting.message.key) {
      this.waiting.resolve(reply);
      this.waiting = null;
    }
  }

  async draw(html) {
    const active = document.activeElement;
    const hadFocus = active === document.body ? this.mislaid : this.contains(active) && active;
    const regions = new Set(this.querySelectorAll(POLITE));
    // A browser too old for htmx still plays, and only loses its ticks when the view changes.
    if (window.htmx) await htmx.swap({ text: html, target: this, sourceElement: this, swap: "innerMorph" });
    else this.innerHTML = html;
    this.dispatchEvent(new Event("live-view:drawn", { bubbles: true }));
    this.mislaid = hadFocus && !this.keepFocus(hadFocus) && hadFocus;
    announce([...this.querySelectorAll(POLITE)].filter((region) => !regions.has(region)));
    this.follow();
  }

  // Moves the focus only if drawing took it away. False if it must wait for a place to go to:
  // under the bell's cover, or while someone else's bonus question has the board switched off.
  keepFocus(element) {
    if (![document.body, element].includes(document.activeElement)) return true;
    if (element.isConnected && element.closest("fieldset:disabled")) return false;
    const isUsable = element.getClientRects().length > 0 && !element.disabled;
    const home = isUsable ? element : this.querySelector("[data-focus-home]");
    if (home) home.focus({ preventScroll: true });
    return Boolean(home);
  }

  follow() {
    const link = this.querySelector("a[data-go]");
    if (link && !this.hasAttribute("data-stay")) this.leave(link.href);
  }

  leave(address) {
    if (!this.isLeaving) location.assign(address);
    this.isLeaving = true;
  }

  showTrouble(banner, trouble) {
    if (trouble !== this.trouble) banner.textContent = this.trouble = trouble;
  }
}

customElements.define("live-view", LiveView);
