// Where the page stands: the site's top, which its languages share, and its own language's root.

/** Storage, locks and caches are named after its path, so that two sites on one host stay apart. */
export const TOP = new URL("../../../", import.meta.url);

/** A worker has no page, and a frame or a site that only embeds examples has no manifest. */
const manifest = /** @type {HTMLLinkElement?} */ (
  self.document?.querySelector("link[rel=manifest]")
);
export const HOME = new URL("./", manifest?.href ?? TOP);

/** This page's path in the site's first language, which names it in them all. */
export const pageInAnyLanguage = () => TOP.pathname + location.pathname.slice(HOME.pathname.length);
