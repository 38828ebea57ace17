// What Pyodide and MQTT.js call that Safari has only from 15.4.
for (const [owner, name, value] of [
  [Object, "hasOwn", (object, key) => Object.getOwnPropertyDescriptor(object, key) !== undefined],
  [
    Array.prototype,
    "at",
    function (index) {
      return this[index < 0 ? this.length + index : index];
    },
  ],
]) {
  if (!owner[name])
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}
