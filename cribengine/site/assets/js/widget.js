// <crib-widget>: gives each action to the engine in turn, and shows what comes back. It knows no rules.
import { hex } from "./download.js";
import { carryOut, followWakeLock } from "./effects.js";
import { engine, savingData } from "./engine.js";
import { followArrows, followTurn } from "./keys.js";
import { followLarge } from "./large.js";
import { Notice } from "./notice.js";
import { paint } from "./paint.js";
import { Place } from "./place.js";
import { preparedFor, repliesFirst } from "./prepared.js";
import { pause, settingsWarning } from "./settings.js";
import { canSave, exclusively, isKey, isOnShelf, load, loadShelf, saveAll } from "./storage.js";
import { LONGEST_ENTRY, Taps } from "./taps.js";
import { WholeWindow } from "./whole-window.js";

/** @typedef {import("./taps.js").Action} Action */

const IDLE_MS = 1000;
const NO_LINE = "Part of this page did not download. Check your connection, then reload it.";

/** @type {Set<string>} What the reader has been warned of on this visit. */
const warned = new Set();

/** The names and values in the address, before and after its #. */
function query() {
  const parts = [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));
  const pairs = parts.flatMap((part) => [...part]);
  return Object.fromEntries(pairs.map(([name, text]) => [name, text.slice(0, LONGEST_ENTRY)]));
}

/** The date by the reader's own clock. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class CribWidget extends HTMLElement {
  /** @type {import("./place.js").State} All that the engine needs. The worker keeps nothing. */
  #state = JSON.parse(this.dataset.start ?? "{}");
  /** @type {Record<string, string>} What was stored when this tab last looked. */
  #seen = {};
  #notice = new Notice(this);
  #place = new Place(this);
  #window = new WholeWindow(this);
  #taps = new Taps(this, {
    screen: () => this.#aimedAt,
    queued: () => this.#wake(),
    tell: (text) => this.#notice.tell(text),
    carryOut: (effects) => carryOut(effects, this.#notice, { inTap: true }),
  });
  /** The screen that the reader can see. */
  #aimedAt = this.#state.screen;
  #begun = false;
  #opened = false;
  #working = false;
  /** @type {import("./prepared.js").Prepared | undefined} Answers until the engine is live. */
  #prepared;
  #next = { due: "", timer: 0 };
  #unsubscribe = () => {};
  /** @type {Promise<typeof import("./together.js")> | undefined} */
  #together;
  /** @type {import("./relay.js").Line | undefined} */
  #line;

  get #body() {
    return /** @type {HTMLElement} */ (this.querySelector(".crib-body"));
  }

  /** @param {"stores" | "shelves" | "reads"} list */
  #declared(list) {
    return this.dataset[list]?.split(" ").filter(Boolean) ?? [];
  }

  connectedCallback() {
    if (!this.#begun) this.#begin();
    this.#unsubscribe = engine.subscribe(() => this.#followEngine());
    addEventListener("storage", this.#otherTabSaved);
    addEventListener("popstate", this.#historyMoved, true);
    addEventListener("crib-back", this.#historyMoved);
    this.#followEngine();
    // A page that is only its widget is no use without the engine; a rule page can wait.
    const needed = this.closest(".crib-app") && !savingData();
    if (this.hasAttribute("data-awaits")) engine.start();
    else repliesFirst().then(needed ? engine.start : engine.startWhenIdle);
  }

  disconnectedCallback() {
    this.#unsubscribe();
    removeEventListener("storage", this.#otherTabSaved);
    removeEventListener("popstate", this.#historyMoved, true);
    removeEventListener("crib-back", this.#historyMoved);
    clearTimeout(this.#next.timer);
    this.#next.due = "";
    this.#window.giveBack();
    this.#post({});
    followLarge();
    followWakeLock();
  }

  #begin() {
    this.#begun = true;
    const resumed = this.#place.resume();
    this.#state = resumed ?? this.#state;
    this.#taps.queue.push({ do: resumed ? "follow" : "open", unasked: true });
    const named = query();
    this.toggleAttribute(
      "data-awaits",
      this.#declared("reads").some((name) => name in named),
    );
    this.#markStored();
    if (engine.status.state !== "live") this.#prepare();
    this.#taps.listen();
    this.addEventListener("keydown", followArrows);
  }

  /** Lets a style sheet know a returning reader before the engine does. */
  #markStored() {
    this.dataset.stored = this.#declared("stores").filter(load).join(" ");
  }

  /** @param {StorageEvent} event */
  #otherTabSaved = (event) => {
    const shelved = this.#declared("shelves").some((shelf) => isOnShelf(event.key, shelf));
    if (shelved || this.#declared("stores").some((key) => isKey(event.key, key))) {
      this.#taps.addUnasked("follow");
    }
  };

  /** @param {Event} event The browser's own, or sooner, early.js's with that as its detail. */
  #historyMoved = (event) => {
    const name = this.#place.moved(event instanceof CustomEvent ? event.detail : event);
    if (name) this.#taps.addUnasked(name);
  };

  async #prepare() {
    const prepared = await preparedFor(this);
    if (engine.status.state === "live") return;
    this.#prepared = prepared;
    await this.#followEngine();
  }

  /** An action has been queued. One that was prepared is no reason to try a failed engine again. */
  async #wake() {
    await this.#followEngine();
    if (engine.status.state === "idle") await repliesFirst().then(engine.start);
    else if (engine.status.state === "failed" && this.#taps.queue.length) engine.retry();
  }

  async #followEngine() {
    if (engine.status.state !== "live") await this.#lookUp();
    const { state, progress, reason } = engine.status;
    if (state === "live") {
      this.#work();
    } else if (state === "failed") {
      this.#fail(reason);
    } else if (state === "loading" || this.#taps.kept) {
      this.dataset.state = "loading";
      this.#notice.loading(progress, this.#taps.kept);
    }
  }

  /** @param {string} reason */
  #fail(reason) {
    this.dataset.state = "failed";
    this.#notice.failed(reason, this.#taps.kept, () => {
      this.#body.tabIndex = -1;
      this.#body.focus({ preventScroll: true });
      if (engine.status.state === "failed") engine.retry();
      else this.#wake();
    });
  }

  /** Answers the queue from the prepared replies, as far as they go. */
  async #lookUp() {
    const prepared = this.#prepared;
    const { queue } = this.#taps;
    if (!prepared || !queue.length) return;
    await this.#locked(async () => {
      while (queue[0] && this.isConnected && !this.#working) {
        const { stored, elsewhere } = this.#stored();
        const reply = prepared.reply(this.#state, queue[0], elsewhere.length > 0);
        if (!reply) break;
        const [action] = queue.splice(0, 1);
        this.#show(this.#keep(reply, stored), action);
      }
    });
    this.toggleAttribute("data-ahead", !queue.length);
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    const { queue } = this.#taps;
    try {
      if (this.#prepared && !queue.length) await this.#warmUp();
      this.#prepared = undefined;
      this.removeAttribute("data-ahead");
      while (queue[0] && this.isConnected) await this.#attempt(queue[0]);
      this.dataset.state = "live";
      this.#notice.live();
      followWakeLock();
    } catch (error) {
      // The state is as it was, and every action is kept for "Try again".
      this.#fail(/** @type {Error} */ (error).message);
    } finally {
      this.#working = false;
    }
  }

  /** Has the engine load this kind of example. The screen is right already, and is left alone. */
  #warmUp() {
    return this.#ask({ do: "follow" }, this.#stored());
  }

  /** An action that meets a bug is owned up to, and those behind it go on. @param {Action} action */
  async #attempt(action) {
    try {
      const reply = await this.#locked(() => this.#exchange(action));
      this.#taps.queue.shift();
      if (this.isConnected) this.#show(reply, action);
    } catch (error) {
      if (engine.status.state !== "live" || !this.#opened) throw error;
      if (this.#taps.queue[0] === action) this.#taps.queue.shift();
      this.#notice.warn(/** @type {Error} */ (error).message);
    }
  }

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #locked(work) {
    return this.#declared("stores").length ? exclusively(work) : work();
  }

  /** What is stored under this example's keys, and which have changed since this tab looked. */
  #stored() {
    const keys = this.#declared("stores");
    const stored = Object.fromEntries(keys.map((key) => [key, load(key) ?? ""]));
    return { stored, elsewhere: keys.filter((key) => stored[key] !== this.#seen[key]) };
  }

  /** @param {Action} action */
  async #exchange(action) {
    const value = await action.value;
    const found = this.#stored();
    const reply = this.#keep(await this.#ask({ ...action, value }, found), found.stored);
    // Sent before this screen is drawn, so that the others draw theirs at the same time.
    const { post } = reply.effects;
    if (this.#line && post?.key === this.#line.post.key) await this.#line.follow(post);
    return reply;
  }

  /** @param {Action} action @param {{ stored: Record<string, string>, elsewhere: string[] }} found */
  async #ask(action, found) {
    const shelves = this.#state.inner && action.do !== "leave" ? [] : this.#declared("shelves");
    const known = {
      ...found,
      stored: { ...found.stored, ...Object.fromEntries(shelves.flatMap(loadShelf)) },
      address: location.origin + location.pathname,
      query: query(),
      can_save: this.#declared("stores").length === 0 || canSave(),
      shared: !this.closest(".crib-app.is-whole"),
      today: today(),
      now: Math.floor(Date.now() / 1000),
      seed: Math.floor(Math.random() * 2 ** 48),
      secret: hex(crypto.getRandomValues(new Uint8Array(24))),
    };
    const request = {
      widget: this.dataset.widget,
      state: this.#state,
      action: { ...action, ...known },
    };
    return JSON.parse(await engine.ask(JSON.stringify(request)));
  }

  /** Stores what a reply saves. @param {any} reply @param {Record<string, string>} stored */
  #keep(reply, stored) {
    this.#seen = { ...stored, ...reply.effects.save };
    return { ...reply, saved: saveAll(reply.effects.save ?? {}) };
  }

  /** @param {any} reply @param {Action} action */
  #show({ state, html, announcement, effects, saved }, action) {
    const opening = !this.#opened;
    const entered = !action.unasked && state.inner && !this.#state.inner;
    this.#state = state;
    this.#aimedAt = state.screen;
    this.#opened = true;
    this.removeAttribute("data-awaits");
    this.#markStored();
    if (!action.unasked) this.#notice.tapped();
    const fit = () => this.#window.follow();
    paint(this.#body, html, { focus: effects.focus, typed: this.#taps.typed, still: opening, fit });
    followTurn(this.#body);
    if (effects.refused) {
      this.#body.querySelector("[data-problem]")?.scrollIntoView({ block: "nearest" });
    }
    // Silence from the page's own doing must not cut short what is being read.
    const quiet = opening || (action.unasked && !announcement);
    if (!quiet || effects.refused) this.#notice.announce(announcement);
    this.#place.keep(state, { entered, show: effects.address });
    carryOut(effects, this.#notice);
    if (effects.post) this.#post(effects.post);
    if (effects.tell) this.#notice.warn(effects.tell);
    if (!saved) this.#warnOfNoStorage(Object.keys(effects.save));
    if (this.#declared("stores").length) this.#warnOnce("settings", settingsWarning());
    this.#awaitNext(action);
  }

  /** Keeps the line to a shared table, or with no key hangs up. @param {any} post */
  async #post(post) {
    if (post.key) this.#together ??= import("./together.js");
    const together = await this.#together?.catch(() => this.#warnOnce("line", NO_LINE));
    this.#line = together?.follow(this.#line, post.key ? post : undefined, (name, value) => {
      this.#taps.queue.push({ do: name, value, unasked: true });
      this.#wake();
    });
  }

  /** Once a visit, and again for each thing that a shelf could not take. @param {string[]} keys */
  #warnOfNoStorage(keys) {
    const text =
      "This browser’s storage is full or switched off. You can carry on, but to keep this after " +
      "you close the page, save it to a file.";
    const offers = { "Save to a file": () => this.#taps.addUnasked("export") };
    const shelved = keys.find((key) => key.includes("."));
    this.#warnOnce(shelved ?? `${this.dataset.stores}`, text, offers);
  }

  /** @param {string} about @param {string} text @param {Record<string, () => void>} [offers] */
  #warnOnce(about, text, offers) {
    if (!text || warned.has(about)) return;
    warned.add(about);
    this.#notice.warn(text, offers);
  }

  /**
   * An element with data-then asks for an action after a pause: the computer's move. With
   * data-beats it is that many pauses. With data-at-once there is none: the next slice of some
   * long work. With data-idle it waits while the tab is hidden, so as not to hold up a game in
   * another. The pause runs on through any tap that leaves the same thing due.
   * @param {Action} answered
   */
  #awaitNext(answered) {
    const asker = this.#body.querySelector("[data-then]");
    const name = asker?.getAttribute("data-then");
    const due = name ? `${name} ${this.#state.screen}` : "";
    if (due === this.#next.due && answered.do !== name) return;
    clearTimeout(this.#next.timer);
    this.#next.due = due;
    // One that was queued behind a tap is for a screen that has gone.
    const { queue } = this.#taps;
    const gone = queue.findIndex((action) => action.unasked && action.screen !== undefined);
    if (gone >= 0) queue.splice(gone, 1);
    if (!name) return;
    const ask = () => {
      if (document.hidden && asker?.hasAttribute("data-idle")) {
        this.#next.timer = setTimeout(ask, IDLE_MS);
        return;
      }
      queue.push({ do: name, unasked: true, screen: this.#state.screen });
      this.#wake();
    };
    const beats = asker?.hasAttribute("data-at-once")
      ? 0
      : (asker?.getAttribute("data-beats") ?? 1);
    this.#next.timer = setTimeout(ask, Number(beats) * pause());
  }
}
