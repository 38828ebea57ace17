// The line to a shared table: it carries sealed letters through an MQTT broker, and reads none.
//
// Each device keeps its latest letter retained on a topic of its own, so a sleeper catches up, and
// sends it again on every new connection, so the broker may forget. Who is there is never retained.

import { hex } from "./download.js";
import { lockFor } from "./sealing.js";

/** @typedef {{ address: string, key: string, who: string, letter: string, tries: number }} Post */
/** @typedef {Awaited<ReturnType<typeof lockFor>>} Lock */

const LARGEST_MESSAGE = 61_000;
const REDIAL_MS = 2000;
const [HELLO, HERE, GONE] = ["hello", "here", "gone"];

/** @type {Promise<any> | undefined} */
let library;
let downloads = 0;

/** A browser remembers an import that failed, so the next try has another address. */
function loadMqtt() {
  library ??= import(`../vendor/mqtt.js${downloads ? `?${downloads}` : ""}`).catch((error) => {
    [library, downloads] = [undefined, downloads + 1];
    throw error;
  });
  return library;
}

export class Line {
  /** @type {any} MQTT.js's client. */
  #client;
  /** @type {Lock | undefined} */
  #lock;
  #state = "dialling";
  /** @type {Set<string>} */
  #here = new Set();
  /** @type {Map<string, string>} The last letter on each topic. The engine need not see it twice. */
  #letters = new Map();
  /** Sealing takes a moment, and must not change the order. */
  #work = Promise.resolve();
  #told = "";
  #timer = 0;
  #ended = false;

  /** @param {Post} post @param {(action: string, value: string) => void} tell the engine */
  constructor(post, tell) {
    this.post = post;
    this.tell = tell;
    addEventListener("offline", this.#drop);
    addEventListener("online", this.#dial);
    document.addEventListener("visibilitychange", this.#wake);
    this.#report();
    this.#dial();
  }

  /** @param {Post} post the same table's @returns {Promise<void>} once a new letter has left */
  follow(post) {
    const before = this.post;
    this.post = post;
    if (post.tries !== before.tries) {
      this.#state = "dialling";
      this.#told = "";
      this.#dial();
    } else if (post.letter !== before.letter) {
      this.#sendLetter();
    }
    return this.#work;
  }

  hangUp() {
    this.#ended = true;
    removeEventListener("offline", this.#drop);
    removeEventListener("online", this.#dial);
    document.removeEventListener("visibilitychange", this.#wake);
    this.#close();
  }

  get #topic() {
    return `cribengine/${this.#lock?.table}/${this.post.who}`;
  }

  /** With no goodbye, so that the broker tells the others. */
  #close() {
    clearTimeout(this.#timer);
    const client = this.#client;
    this.#client = undefined;
    client?.end(true);
  }

  #drop = () => {
    this.#close();
    this.#here.clear();
    this.#report("down");
    this.#timer = setTimeout(this.#dial, REDIAL_MS);
  };

  /** A phone that has slept cannot tell that its connection is dead. */
  #wake = () => {
    if (!document.hidden && matchMedia("(pointer: coarse)").matches) this.#dial();
  };

  #dial = async () => {
    if (!crypto.subtle) return this.#report("insecure");
    try {
      const [mqtt, lock] = await Promise.all([loadMqtt(), lockFor(this.post.key)]);
      this.#lock = lock;
      const topic = `${this.#topic}/here`;
      const will = { topic, payload: await lock.seal(topic, GONE), qos: 1 };
      if (!this.#ended) this.#connect(mqtt, lock, will);
    } catch {
      if (!this.#ended) this.#drop();
    }
  };

  /** @param {any} mqtt @param {Lock} lock @param {object} will */
  #connect(mqtt, lock, will) {
    this.#close();
    const client = mqtt.connect(this.post.address, {
      // A broker can then keep each table to its own topics. One in the address has its way.
      ...(new URL(this.post.address).username ? {} : { username: lock.table }),
      clientId: `crib${hex(crypto.getRandomValues(new Uint8Array(9)))}`,
      keepalive: 15,
      connectTimeout: 8000,
      reconnectPeriod: 0,
      will,
    });
    this.#client = client;
    const on = (/** @type {string} */ event, /** @type {(...given: any[]) => void} */ then) =>
      client.on(
        event,
        (/** @type {any[]} */ ...given) => client === this.#client && then(...given),
      );
    on("close", this.#drop);
    on("error", this.#drop);
    on("message", (topic, message) => this.#inTurn(() => this.#hear(lock, topic, message)));
    on("connect", () =>
      client.subscribe(`cribengine/${lock.table}/#`, { qos: 1 }, (/** @type {unknown} */ error) => {
        if (client !== this.#client) return;
        if (error) return this.#drop();
        this.#here.clear();
        this.#report("up");
        this.#send("/here", HELLO);
        this.#sendLetter();
      }),
    );
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#work = this.#work.then(job).catch(console.error);
  }

  /** @param {string} ending of the topic @param {string} text */
  #send(ending, text) {
    this.#inTurn(async () => {
      const topic = this.#topic + ending;
      const message = await this.#lock?.seal(topic, text);
      if (this.#client?.connected)
        this.#client.publish(topic, message, { qos: 1, retain: !ending });
    });
  }

  #sendLetter() {
    if (!this.post.letter || this.#state !== "up") return;
    this.#letters.set(this.#topic, this.post.letter);
    this.#send("", this.post.letter);
  }

  /** @param {Lock} lock @param {string} topic @param {Uint8Array<ArrayBuffer>} message */
  async #hear(lock, topic, message) {
    const text = message.length <= LARGEST_MESSAGE && (await lock.open(topic, message));
    const [, , who, about] = topic.split("/");
    if (!text || this.#ended) return;
    if (about) return this.#greeted(who, text);
    if (this.#letters.get(topic) !== text) this.tell("hear", text);
    this.#letters.set(topic, text);
  }

  /** @param {string} who @param {string} greeting */
  #greeted(who, greeting) {
    const me = who === this.post.who; // another tab, or an earlier connection
    if (greeting === GONE) this.#here.delete(who);
    else if (!me) this.#here.add(who);
    if (greeting === (me ? GONE : HELLO)) this.#send("/here", HERE);
    if (greeting === HELLO && !me) this.#sendLetter();
    this.#report();
  }

  #report(state = this.#state) {
    this.#state = state;
    const news = JSON.stringify([state, [...this.#here].sort()]);
    if (news !== this.#told) this.tell("line", news);
    this.#told = news;
  }
}
