// Keeps the engine alive from page to page, by making the theme's instant navigation work under
// any host and path. It is a classic script because it must run before the theme's own.
(() => {
  /** @type {string[]} */
  const PAGES = JSON.parse("BUILD");
  // Each language has its own copy, and the way to another is a full load.
  const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const release = () => document.querySelector("meta[name=cribengine]")?.getAttribute("content");
  const firstRelease = release();

  // The theme follows only links that are in sitemap.xml, which names one address for the site or
  // none. It is given a sitemap for wherever the site turns out to be.
  const open = XMLHttpRequest.prototype.open;
  /** @type {(this: XMLHttpRequest, method: string, url: string | URL, ...rest: any[]) => void} */
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    // It also asks for one beside each <link rel="alternate">, and given any answer, even an error,
    // would send links within that folder astray.
    const another = String(url).endsWith("/sitemap.xml") && String(url) !== `${root}sitemap.xml`;
    if (another) this.send = () => {};
    const address = String(url) === `${root}sitemap.xml` ? sitemap() : url;
    Reflect.apply(open, this, [method, address, ...rest]);
  };

  function sitemap() {
    const urls = PAGES.map((page) => `<url><loc>${root}${page}</loc></url>`);
    const xml = `<urlset>${urls.join("").replaceAll("&", "&amp;")}</urlset>`;
    return URL.createObjectURL(new Blob([xml], { type: "text/xml" }));
  }

  document.addEventListener("DOMContentLoaded", () => {
    const { document$, location$ } = /** @type {any} */ (window);
    let shown = new URL(location.href);
    // Examples change the address as they are used, so it is read again before a link is followed.
    const look = () => {
      shown = new URL(location.href);
    };
    addEventListener("click", look, true);

    // The theme ignores a link that differs only in its query, such as one to another hand on the
    // same page. A detour through another address, at once abandoned, makes it load the page.
    location$?.subscribe((/** @type {URL} */ url) => {
      const onlyQuery = url.pathname === shown.pathname && url.search !== shown.search;
      shown = url;
      if (!onlyQuery) return;
      location$.next(new URL("manifest.webmanifest", root));
      location$.next(url);
    });

    // A page of a newer release needs its own engine and scripts.
    document$?.subscribe(() => release() !== firstRelease && location.reload());
  });
})();
