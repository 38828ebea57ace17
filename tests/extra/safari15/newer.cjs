// What browsers have gained since Safari 15.0 on iOS, by MDN's compatibility data.
const data = require("@mdn/browser-compat-data");

const OLDEST = 15;

/** Whether a feature of MDN's came later. One that MDN does not list is taken to be old. */
function isNewer(feature) {
  if (!feature?.__compat) return false;
  return ![feature.__compat.support.safari_ios].flat().some(
    (way) =>
      !way.prefix &&
      !way.alternative_name &&
      !way.flags &&
      Number.parseFloat(String(way.version_added).replace("≤", "")) <= OLDEST,
  );
}

const owners = { ...data.api, ...data.javascript.builtins, WebAssembly: data.webassembly.api };
const members = Object.entries(owners).flatMap(([owner, features]) =>
  Object.entries(features)
    .map(([key, feature]) => {
      const name = key.replace(/_static$/, "");
      return { owner, name, isStatic: name !== key, newer: isNewer(feature) };
    })
    // The rest are events, options and notes on behaviour.
    .filter(({ name }) => /^[a-z]+$/i.test(name) && name !== owner),
);
const newerMembers = members.filter(({ newer }) => newer);
const newerGlobals = [
  ...Object.keys(owners).filter((name) => isNewer(owners[name])),
  ...newerMembers.filter(({ owner }) => owner === "Window").map(({ name }) => name),
];

module.exports = { data, isNewer, members, newerGlobals, newerMembers };
