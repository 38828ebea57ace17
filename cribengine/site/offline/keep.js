// The service worker: keeps one whole release of the site on the device, and serves only from it.
// Of the site's languages it keeps those that this reader has used.

/** @typedef {{code: string, folder: string, files: Record<string, string>}} Language */
/** @type {{id: string, pages: string[], files: Record<string, string>, languages: Language[]}} */
const RELEASE = JSON.parse("BUILD");
/** @type {any} */
const worker = self;
const ROOT = new URL("./", location.href);
// Caches belong to the whole host, so each site's names begin with its own path.
const OURS = `cribengine:${ROOT.pathname}:`;
const CACHE = OURS + RELEASE.id;
const [FIRST] = RELEASE.languages;
/** Every file's version, by its path. */
const FILES = new Map(
  [RELEASE, ...RELEASE.languages].flatMap(({ files }) => Object.entries(files)),
);
const AT_ONCE = 4;
/** Longer than any gap between the requests of a page that is still arriving. */
const QUIET_MS = 600;

let lastRequest = 0;

/**
 * A file's address names its content, so whatever any cache holds under it is right.
 * @param {string} path
 */
function addressOf(path) {
  const url = path.split("/").map(encodeURIComponent).join("/");
  // Many hosts redirect index.html to its folder.
  return `${ROOT}${url.replace(/(^|\/)index\.html$/, "$1")}?v=${FILES.get(path)}`;
}

/**
 * Some hosts add to the HTML they serve, or minify it, so its hash says nothing. A page is known by
 * its stamp. HTML that a club copied in has none, and is taken as it comes.
 * @param {string} path
 */
const isUnstamped = (path) => /\.html?$/i.test(path) && !RELEASE.pages.includes(path);

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 */
async function isOfRelease(path, body) {
  if (isUnstamped(path)) return true;
  if (RELEASE.pages.includes(path)) return new TextDecoder().decode(body).includes(RELEASE.id);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.slice(0, 16) === FILES.get(path);
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchChecked(path, cache = "no-store") {
  const mode = cache === "only-if-cached" ? "same-origin" : "cors";
  const response = await fetch(addressOf(path), { cache, mode });
  const body = await response.arrayBuffer();
  if (!response.ok || !(await isOfRelease(path, body))) {
    throw new Error(`${path} is not of release ${RELEASE.id}`);
  }
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * The engine's scripts have just been loaded from these same addresses, so the browser has them.
 * @param {string} path
 */
function fetchOnce(path) {
  if (!/\/runtime\/.*\.js$/.test(path)) return fetchChecked(path);
  return fetchChecked(path, "only-if-cached").catch(() => fetchChecked(path));
}

/**
 * Fails unless every file arrives. What did arrive is not downloaded again at the next try.
 * @param {string[]} paths
 */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  const keepRest = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) {
      const address = addressOf(path);
      const kept = isUnstamped(path) ? undefined : await caches.match(address);
      await cache.put(address, kept ?? (await fetchOnce(path)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepRest));
}

/** The language of one of the site's pages. @param {string} address */
function languageAt(address) {
  const path = pathOf(new URL(address)) ?? "";
  if (RELEASE.pages.includes(path)) return RELEASE.languages.find(({ files }) => path in files);
}

/**
 * Whether any release has kept a language, which it may have had in a folder that it has now left.
 * @param {Language} language
 */
async function wasKept({ code, folder }) {
  const find = (/** @type {string} */ folder) =>
    caches.match(`${ROOT}${folder}manifest.webmanifest`, { ignoreSearch: true });
  return Boolean((await find(folder)) ?? (await find(`${code}/`)));
}

async function install() {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.map(({ url }) => languageAt(url));
  const kept = await Promise.all(RELEASE.languages.map(wasKept));
  const used = RELEASE.languages.filter((language, n) => kept[n] || open.includes(language));
  // The site has dropped this reader's only language.
  if (!used.length && worker.registration.active) used.push(FIRST);
  await keep([RELEASE, ...used].flatMap(({ files }) => Object.keys(files)));
}

/** Add the language that a tab is in. If that fails, its next page asks again.
 * @param {string} address */
async function keepLanguageAt(address) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const paths = Object.keys(languageAt(address)?.files ?? {});
  await keep(paths.filter((path) => !kept.has(new URL(addressOf(path)).href))).catch(() => {});
}

async function activate() {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  // A newer release may be on its way in already; it will clear up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serve(path, request) {
  const kept = await caches.match(addressOf(path)).catch(() => undefined);
  if (kept) return kept;
  // The language is new to this reader, or the browser has cleared some storage.
  try {
    const response = await fetchChecked(path);
    await (await caches.open(CACHE)).put(addressOf(path), response.clone());
    return response;
  } catch {
    return fetch(request).catch(() => inAKeptLanguage(path, request));
  }
}

/**
 * With no signal, a page gives way to the same in a language that is kept. moved.js says why.
 * @param {string} path
 * @param {Request} request
 */
async function inAKeptLanguage(path, request) {
  const wanted = request.mode === "navigate" && languageAt(request.url);
  if (!wanted) return Response.error();
  const others = RELEASE.languages.filter((language) => language !== wanted);
  for (const page of [path.slice(wanted.folder.length), "index.html"]) {
    for (const { folder } of others) {
      if (!(await caches.match(addressOf(folder + page)))) continue;
      const url = new URL(addressOf(folder + page));
      url.search = new URL(request.url).search;
      url.search += `${url.search ? "&" : ""}crib-not-kept`;
      return Response.redirect(url);
    }
  }
  return Response.error();
}

/** @param {URL} url */
function pathOf(url) {
  if (!url.href.startsWith(ROOT.href)) return undefined;
  try {
    const path = decodeURIComponent(url.pathname.slice(ROOT.pathname.length));
    return path.replace(/(^|\/)$/, "$1index.html");
  } catch {
    return undefined;
  }
}

/** A bookmark or an installed app may be from when the first language had a folder.
 * @param {string} path */
function hasMovedToTheTop(path) {
  const folder = `${FIRST.code}/`;
  return path.startsWith(folder) && RELEASE.pages.includes(path.slice(folder.length));
}

/** Resolves once no tab has asked for anything for a while. */
async function quiet() {
  do await new Promise((resolve) => setTimeout(resolve, QUIET_MS / 4));
  while (performance.now() - lastRequest < QUIET_MS);
}

/** @param {{data: unknown, source: any}} message */
async function answer({ data, source }) {
  if (data === "keep my language") return keepLanguageAt(source.url);
  if (data === "take over") return void worker.skipWaiting();
  if (data === "quiet?") await quiet();
  source?.postMessage({ release: RELEASE.id });
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(answer(event));

// Whatever is not in the release, such as another site further down this host, is left alone.
worker.onfetch = (/** @type {any} */ event) => {
  lastRequest = performance.now();
  const { request } = event;
  const url = new URL(request.url);
  const path = pathOf(url);
  if (!path || request.method !== "GET" || request.headers.has("Range")) return;
  if (url.searchParams.has("crib-online")) return; // moved.js wants the host's own answer
  if (FILES.has(path)) {
    event.respondWith(serve(path, request));
  } else if (request.mode === "navigate" && RELEASE.pages.includes(`${path}/index.html`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url));
  } else if (request.mode === "navigate" && hasMovedToTheTop(path)) {
    url.pathname = ROOT.pathname + url.pathname.slice(`${ROOT.pathname}${FIRST.code}/`.length);
    event.respondWith(Response.redirect(url));
  }
};
