// A style sheet as Safari 15.0 reads it, and what is lost from it with no fallback.
const postcss = require("postcss");
const parseValue = require("postcss-value-parser");
const { data, isNewer } = require("./newer.cjs");

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient };
const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^[sld]v/, types.length.viewport_percentage_units_small],
];

function newerInValue(property, value) {
  const found = [];
  parseValue(value).walk(({ type, value: word }) => {
    if (type === "function" && isNewer(FUNCTIONS[word])) found.push(`${word}()`);
    if (type === "function") return word !== "url";
    if (type !== "word") return;
    const { unit } = parseValue.unit(word);
    const length = UNITS.find(([units]) => units.test(unit))?.[1] ?? types.length[unit];
    if (unit && isNewer(length)) found.push(unit);
    if (isNewer(properties[property]?.[word])) found.push(`${property}: ${word}`);
  });
  return found[0];
}

/** MDN lists `mask` as old for SVG's sake, but for images it came with `mask-image`. */
const isNewProperty = (prop) => isNewer(properties[prop === "mask" ? "mask-image" : prop]);

function newerInDeclaration({ prop, value }) {
  return isNewProperty(prop) ? prop : newerInValue(prop, value);
}

function newerInSelector(selector) {
  if (/:nth-(last-)?child\([^)]* of /.test(selector) && isNewer(selectors["nth-child"].of_syntax))
    return "nth-child(of)";
  const pseudos = [...selector.matchAll(/::?([a-z][\w-]*)/g)];
  return pseudos.find(([, name]) => isNewer(selectors[name]))?.[0];
}

/** Whether the condition of an `@supports` holds. */
function holds(condition) {
  const [, selector] = condition.match(/selector\((.*)\)/) ?? [];
  const tests = [...condition.matchAll(/\(([\w-]+): ?([^)]*\)?)\)/g)];
  const old = ([, prop, value]) => !newerInDeclaration({ prop, value });
  const met = selector
    ? !newerInSelector(selector)
    : tests[/\bor\b/.test(condition) ? "some" : "every"](old);
  return met !== condition.startsWith("not");
}

function newerInAtRule({ name, params }) {
  if (name === "media" && /[<>]/.test(params)) return "media range";
  return isNewer(atRules[name]) ? `@${name}` : undefined;
}

/** With a variable in it, a value is accepted when read, and spoils the property when used. */
function spoils({ prop, value }) {
  return prop.startsWith("--") || (value.includes("var(") && !isNewProperty(prop));
}

function hasFallback(declaration) {
  const { prop, parent } = declaration;
  if (spoils(declaration)) return false;
  const standIns = prop.startsWith("container") ? ["--crib-width"] : [prop, `-webkit-${prop}`];
  return parent.some((other) => other !== declaration && standIns.includes(other.prop));
}

/** @returns {{css: string, lost: {feature: string, where: string}[]}} */
function asSafari15(css) {
  const sheet = postcss.parse(css);
  const lost = [];
  const lose = (feature, where) => lost.push({ feature, where: where.replace(/\s+/g, " ") });

  sheet.walkAtRules((rule) => {
    const feature = newerInAtRule(rule);
    const replaced = rule.name === "container" && rule.next()?.params?.startsWith("not");
    if (feature && !replaced) lose(feature, rule.params);
    if (feature || (rule.name === "supports" && !holds(rule.params))) rule.remove();
    else if (rule.name === "supports") Object.assign(rule, { name: "media", params: "all" });
  });
  sheet.walkRules((rule) => {
    const feature = rule.parent.type === "rule" ? "nesting" : newerInSelector(rule.selector);
    if (!feature) return;
    // One selector that is not understood takes the rest of its list with it.
    const takesOthers = feature !== "nesting" && !rule.selectors.every(newerInSelector);
    lose(takesOthers ? `${feature} in a list` : feature, rule.selector);
    rule.remove();
  });
  sheet.walkDecls((declaration) => {
    const feature = newerInDeclaration(declaration);
    if (!feature) return;
    if (!hasFallback(declaration)) lose(feature, `${declaration.parent.selector} ${declaration}`);
    if (spoils(declaration)) declaration.value = "var(--spoilt)";
    else declaration.remove();
  });
  return { css: sheet.toString(), lost };
}

module.exports = { asSafari15 };
