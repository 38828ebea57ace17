// <crib-widget>: gives each action to the engine in turn, and shows what comes back. It knows no rules.
import { carryOut, followWakeLock } from "./effects.js";
import { engine, savingData } from "./engine.js";
import { followArrows, followTurn } from "./keys.js";
import { LastDrawing } from "./last-drawing.js";
import { Notice } from "./notice.js";
import { keepTyped, paint } from "./paint.js";
import { Place } from "./place.js";
import { Posting } from "./posting.js";
import { preparedFor, repliesFirst, same, sketchFor } from "./prepared.js";
import { settingsWarning } from "./settings.js";
import { askToKeep } from "./storage.js";
import { Stores } from "./stores.js";
import { declared, query, surroundings } from "./surroundings.js";
import { Taps } from "./taps.js";
import { Waiting } from "./waiting.js";
import { WholeWindow } from "./whole-window.js";

/** @typedef {import("./taps.js").Action} Action */

export class CribWidget extends HTMLElement {
  /** @type {import("./place.js").State} All that the engine needs. The worker keeps nothing. */
  #state = JSON.parse(this.dataset.start ?? "{}");
  #notice = new Notice(this);
  #place = new Place(this);
  #stores = new Stores(this);
  #window = new WholeWindow(this);
  #taps = new Taps(this, {
    screen: () => this.#aimedAt,
    queued: () => this.#wake(),
    tell: (text) => this.#notice.tell(text),
    carryOut: (effects) => carryOut(effects, this.#notice, { inTap: true }),
  });
  #waiting = new Waiting(this.#taps);
  #posting = new Posting(this.#taps, this.#notice);
  /** The screen that the reader can see. */
  #aimedAt = this.#state.screen;
  #begun = false;
  #opened = false;
  #working = false;
  /** @type {import("./prepared.js").Prepared | undefined} Answers until the engine is live. */
  #prepared;
  /** @type {import("./sketch.js").Sketch | undefined} Shows tapped cards until the engine does. */
  #sketch;
  #lastDrawing = new LastDrawing(this);
  /** @type {string | undefined} The page's own screen, while the last drawing stands in for it. */
  #underDrawing;
  #unsubscribe = () => {};

  get #body() {
    return /** @type {HTMLElement} */ (this.querySelector(".crib-body"));
  }

  connectedCallback() {
    if (!this.#begun) this.#begin();
    this.#unsubscribe = engine.subscribe(() => this.#followEngine());
    addEventListener("storage", this.#otherTabSaved);
    addEventListener("popstate", this.#historyMoved, true);
    addEventListener("crib-back", this.#historyMoved);
    addEventListener("crib-switching", this.#pack);
    addEventListener("pageshow", this.#shownAgain);
    document.addEventListener("visibilitychange", this.#putDown);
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
    removeEventListener("crib-switching", this.#pack);
    removeEventListener("pageshow", this.#shownAgain);
    document.removeEventListener("visibilitychange", this.#putDown);
    this.#waiting.stop();
    this.#window.giveBack();
    this.#posting.follow({});
    followWakeLock();
  }

  #begin() {
    this.#begun = true;
    const { state, unanswered = [], unsent = {}, switched } = this.#place.resume();
    this.#state = state ?? this.#state;
    this.#taps.queue.push(
      { do: state ? "follow" : "open", unasked: true, switched },
      ...unanswered,
    );
    this.#taps.unsent = unsent;
    keepTyped(this.#body, unsent);
    const named = query();
    this.toggleAttribute(
      "data-awaits",
      declared(this, "reads").some((name) => name in named),
    );
    this.#stores.mark();
    if (engine.status.state !== "live") this.#prepare();
    if (engine.status.state !== "live" && this.#stores.keys.length) this.#recall(state);
    this.#taps.listen();
    this.addEventListener("keydown", followArrows);
  }

  /** After another tab, another app or a locked screen, anyone may be holding the device. */
  #putDown = () => {
    if (this.#underDrawing) this.#taps.dropEarly(); // one may be for uncovering a hand
    if (this.querySelector("[data-uncovered]")) this.#taps.addUnasked("follow");
  };

  /** The reader is leaving for this page in another language. @param {any} event */
  #pack = ({ detail }) => {
    // A tap that the engine has in hand may yet be saved, so only what was typed for it goes.
    const live = this.dataset.state === "live";
    detail[this.id] = this.#place.pack(live ? this.#taps.typed : this.#taps.unsent);
  };

  /** Back may bring the page out of the browser's memory, having heard nothing since it left.
   * @param {PageTransitionEvent} event */
  #shownAgain = ({ persisted }) => {
    if (persisted && this.#stores.keys.length) this.#taps.addUnasked("follow");
  };

  /** @param {StorageEvent} event */
  #otherTabSaved = (event) => {
    if (!this.#stores.concerns(event)) return;
    this.#takeDownDrawing();
    this.#taps.addUnasked("follow");
  };

  /** @param {Event} event The browser's own, or sooner, early.js's with that as its detail. */
  #historyMoved = (event) => {
    const name = this.#place.moved(event instanceof CustomEvent ? event.detail : event);
    if (name) this.#taps.addUnasked(name);
  };

  async #prepare() {
    const [prepared, sketch] = await Promise.all([preparedFor(this), sketchFor(this)]);
    if (engine.status.state === "live") return;
    this.#prepared = prepared;
    const asBuilt = same(this.#state, JSON.parse(this.dataset.start ?? "{}"));
    if (asBuilt && !this.hasAttribute("data-awaits")) this.#sketch = sketch;
    this.#sketchTaps();
    await this.#followEngine();
  }

  #sketchTaps() {
    if (!this.#sketch) return;
    const sketched = this.#sketch.follow(this.#taps.queue);
    this.toggleAttribute("data-ahead", !this.#unshown);
    if (!sketched) return;
    this.toggleAttribute("data-sketched", this.#sketched > 0);
    this.#taps.markTyping();
    this.#paint(sketched.html, { focus: sketched.focus, still: !sketched.focus });
    this.#notice.announce(sketched.announcement);
  }

  /** How many of the reader's taps have had no answer of any kind. */
  get #unshown() {
    return this.#taps.kept - this.#sketched;
  }

  get #sketched() {
    return this.#taps.queue.filter((action) => this.#sketch?.shows(action)).length;
  }

  /** Shows the screen that the engine is going to open on, if that was kept.
   * @param {import("./place.js").State} [place] where a reader who has come back was */
  async #recall(place) {
    const drawing = await this.#lastDrawing.recall(() => Object.values(this.#stores.look().stored));
    if (!drawing || this.#opened || this.#taps.kept || !this.isConnected) return;
    if (engine.status.state === "failed" || (place && !same(place, drawing.state))) return;
    if (this.hasAttribute("data-awaits") && drawing.ending !== location.search + location.hash)
      return;
    this.#underDrawing = this.#body.innerHTML;
    this.#aimedAt = drawing.state.screen;
    this.removeAttribute("data-awaits");
    this.#paint(drawing.html, { still: true });
    // Only a game that is really being played holds a new release back.
    this.querySelector("[data-busy]")?.removeAttribute("data-busy");
  }

  /** The taps that were made on it go with it. */
  #takeDownDrawing() {
    if (!this.#underDrawing) return;
    this.#taps.dropEarly();
    this.#paint(this.#underDrawing, { still: true });
    this.#underDrawing = undefined;
    this.#aimedAt = this.#state.screen;
  }

  /** @param {string} html @param {{ focus?: string, still?: boolean }} how */
  #paint(html, { focus, still = false }) {
    const fit = () => this.#window.follow();
    paint(this.#body, html, { focus, typed: this.#taps.typed, still, fit });
  }

  /** An action has been queued. One that was prepared is no reason to try a failed engine again. */
  async #wake() {
    this.#sketchTaps();
    // A tap on the last drawing does not outlast a reload, which must leave every hand covered.
    if (this.dataset.state !== "live" && !this.#underDrawing)
      this.#place.keepUnanswered(this.#taps.early);
    await this.#followEngine();
    const waiting = () => (this.#sketch ? this.#unshown : this.#taps.queue.length);
    if (engine.status.state === "idle") await repliesFirst().then(engine.start);
    else if (engine.status.state === "failed" && waiting()) engine.retry();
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
      this.#notice.loading(progress, this.#unshown);
    }
  }

  /** @param {string} reason */
  #fail(reason) {
    this.dataset.state = "failed";
    this.#takeDownDrawing(); // or it would cover the site, with no way to leave
    this.#notice.failed(reason, this.#unshown, () => {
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
    await this.#stores.inTurn(async () => {
      while (queue[0] && this.isConnected && !this.#working) {
        const found = this.#stores.look();
        const reply = prepared.reply(this.#state, queue[0], found.elsewhere.length > 0);
        if (!reply) break;
        this.#take(this.#stores.keep(reply, found));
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
      this.#taps.markTyping();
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
    return this.#ask({ do: "follow" }, this.#stores.look());
  }

  /** An action that meets a bug is owned up to, and those behind it go on. @param {Action} action */
  async #attempt(action) {
    try {
      this.#take(await this.#stores.inTurn(() => this.#exchange(action)));
    } catch (error) {
      if (engine.status.state !== "live" || !this.#opened) throw error;
      if (this.#taps.queue[0] === action) this.#taps.queue.shift();
      this.#notice.warn(/** @type {Error} */ (error).message);
    }
  }

  /** @param {Action} action */
  async #exchange(action) {
    const value = await action.value;
    const found = this.#stores.look();
    const reply = this.#stores.keep(await this.#ask({ ...action, value }, found), found);
    await this.#posting.sendAhead(reply.effects.post);
    return reply;
  }

  /** @param {Action} action @param {import("./stores.js").Found} found */
  async #ask(action, found) {
    const withShelves = !this.#state.inner || action.do === "leave";
    const request = {
      widget: this.dataset.widget,
      state: this.#state,
      action: { ...action, ...this.#stores.forEngine(found, withShelves), ...surroundings(this) },
    };
    return JSON.parse(await engine.ask(JSON.stringify(request)));
  }

  /** The first action in the queue has been answered. @param {any} reply */
  #take(reply) {
    const [action] = this.#taps.queue.splice(0, 1);
    const dropped = action.early && reply.effects.refused ? this.#taps.dropEarly() : 0;
    if (action.early) this.#place.keepUnanswered(this.#taps.early, reply.state);
    if (!this.isConnected) return;
    this.#show(reply, action);
    if (this.querySelector("[data-resumes]")) this.#lastDrawing.keep(reply, this.#stores.seen);
    if (dropped) this.#notice.dropped(dropped);
    this.#followUp(reply, action);
  }

  /** @param {any} reply @param {Action} action */
  #show({ state, html, announcement, effects }, action) {
    const opening = !this.#opened;
    const entered = !action.unasked && state.inner && !this.#state.inner;
    this.#state = state;
    this.#aimedAt = state.screen;
    this.#opened = true;
    this.removeAttribute("data-awaits");
    this.#stores.mark();
    this.#taps.markTyping();
    // The engine catches up with a sketch unseen, and then leaves the reader where they are.
    if (this.#sketched) return this.#place.keep(state, { entered, show: effects.address });
    const caughtUp = this.#sketch?.shows(action);
    this.#sketch = this.#underDrawing = undefined;
    this.removeAttribute("data-sketched");
    if (!action.unasked) this.#notice.tapped();
    this.#paint(html, caughtUp ? { still: true } : { focus: effects.focus, still: opening });
    followTurn(this.#body);
    if (effects.refused) {
      this.#body.querySelector("[data-problem]")?.scrollIntoView({ block: "nearest" });
    }
    // Silence from the page's own doing must not cut short what is being read.
    const quiet = opening || (action.unasked && !announcement);
    if (!quiet || effects.refused) this.#notice.announce(announcement);
    this.#place.keep(state, { entered, show: effects.address });
  }

  /** All that a reply asks for besides its screen. @param {any} reply @param {Action} action */
  #followUp({ effects, saved }, action) {
    carryOut(effects, this.#notice);
    if (effects.post) this.#posting.follow(effects.post);
    if (effects.tell) this.#notice.warn(effects.tell);
    if (!saved) this.#notKept(Object.keys(effects.save), action);
    else if (effects.save && !action.unasked) askToKeep();
    if (this.#stores.keys.length) this.#notice.warnOnce("settings", settingsWarning());
    this.#waiting.follow(this.#body, this.#state.screen, action.do);
  }

  /** Told once a visit, and again for each thing that a shelf could not take.
   * @param {string[]} keys @param {Action} action */
  #notKept(keys, action) {
    const about = keys.find((key) => key.includes(".")) ?? this.#stores.keys.join();
    this.#notice.noStorage(about, () => this.#taps.addUnasked("export"));
    // A list of what is on a shelf must not claim what the device has just refused.
    if (this.#stores.shelves.length && action.do !== "follow") this.#taps.addUnasked("follow");
  }
}
