// Locks a table's messages with the key from its link, so that the relay can read none of them.

import { hex } from "./download.js";

const NONCE = 12;
const encoder = new TextEncoder();

/** @param {string} use @param {string} key */
const derive = (use, key) => crypto.subtle.digest("SHA-256", encoder.encode(`${use} ${key}`));

/**
 * The table's public name, which tells nothing of its key, and the two ways through the lock. A
 * message opens only on the topic that it was sealed for.
 * @param {string} key
 */
export async function lockFor(key) {
  const table = hex(new Uint8Array(await derive("cribengine table", key), 0, 16));
  const secret = await derive("cribengine lock", key);
  const lock = await crypto.subtle.importKey("raw", secret, "AES-GCM", false, [
    "encrypt",
    "decrypt",
  ]);
  /** @param {string} topic @param {BufferSource} iv */
  const how = (topic, iv) => ({ name: "AES-GCM", iv, additionalData: encoder.encode(topic) });
  return {
    table,
    /** @param {string} topic @param {string} text */
    async seal(topic, text) {
      const nonce = crypto.getRandomValues(new Uint8Array(NONCE));
      const sealed = await crypto.subtle.encrypt(how(topic, nonce), lock, encoder.encode(text));
      const message = new Uint8Array(NONCE + sealed.byteLength);
      message.set(nonce);
      message.set(new Uint8Array(sealed), NONCE);
      return message;
    },
    /** Nothing, if it was not sealed here. @param {string} topic @param {Uint8Array<ArrayBuffer>} message */
    async open(topic, message) {
      const [nonce, sealed] = [message.subarray(0, NONCE), message.subarray(NONCE)];
      const text = await crypto.subtle.decrypt(how(topic, nonce), lock, sealed).catch(() => {});
      return text ? new TextDecoder().decode(text) : "";
    },
  };
}
