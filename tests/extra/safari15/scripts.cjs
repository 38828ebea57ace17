// What a script uses that Safari 15.0 lacks: syntax by esbuild, and names by ESLint.
const { transformSync } = require("esbuild");
const { Linter } = require("eslint");
const { members, newerGlobals, newerMembers } = require("./newer.cjs");

/** Whether esbuild would have to rewrite it for this target. */
function needsLowering(code, target) {
  // Safari has had \p{…} since 11.1. esbuild counts it only with the very latest Unicode tables.
  const supported = { "regexp-unicode-property-escapes": true };
  const written = (target) =>
    transformSync(code, { target, supported, minifyWhitespace: true }).code;
  try {
    return written(target) !== written("esnext");
  } catch {
    return true;
  }
}

// The type of `x` in `x.name` is unknown, so a name is flagged if only newer features have it.
const EVERYDAY =
  /^(Array|TypedArray|ArrayBuffer|String|Set|Map|Promise|Blob|Response|Document|Node|Element|HTML(|Form|Input|Dialog)Element)$/;
const oldNames = new Set(members.filter(({ newer }) => !newer).map(({ name }) => name));
const telltale = newerMembers
  .filter(({ owner, name }) => EVERYDAY.test(owner) && !oldNames.has(name))
  .map(({ name }) => name);
const INSTANCES = { Navigator: "navigator", Document: "document", Crypto: "crypto" };

const rules = {
  "no-restricted-globals": ["error", ...new Set(newerGlobals)],
  "no-restricted-properties": [
    "error",
    ...[...new Set(telltale)].map((property) => ({ property })),
    ...newerMembers.map(({ owner, name }) => ({
      object: INSTANCES[owner] ?? owner,
      property: name,
    })),
  ],
};

/** @returns {string[]} "syntax", and the names of newer features */
function newerInScript(code, target = "ios15") {
  const messages = new Linter().verify(code, { rules, linterOptions: { noInlineConfig: true } });
  const names = messages
    .filter(({ severity }) => severity === 2)
    .map(({ fatal, message }) => (fatal ? "syntax" : message.match(/'(.+?)'/)[1]));
  return [...new Set(needsLowering(code, target) ? ["syntax", ...names] : names)].sort();
}

module.exports = { newerInScript };
