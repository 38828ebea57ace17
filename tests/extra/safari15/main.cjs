// Reads {"scripts": {name: text}, "styles": {name: text}} and writes what Safari 15.0 makes of each.
const { readFileSync } = require("node:fs");
const { newerGlobals, newerMembers } = require("./newer.cjs");
const { newerInScript } = require("./scripts.cjs");
const { asSafari15 } = require("./styles.cjs");

const { scripts, styles, target } = JSON.parse(readFileSync(0, "utf8"));
const each = (texts, read) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, read(text)]));

console.log(
  JSON.stringify({
    scripts: each(scripts, (code) => newerInScript(code, target)),
    styles: each(styles, asSafari15),
    newer: { globals: newerGlobals, members: newerMembers },
  }),
);
