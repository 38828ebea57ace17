// Tells a reader that the site has moved or closed, which its offline copy would hide for good.
// It sends nothing anywhere, and the copy stays, so what they have saved is always in reach.
import { element } from "./elements.js";
import { hasBelongings } from "./moving.js";
import { HOME, TOP } from "./site.js";
import { leftOut } from "./surroundings.js";
import { gettext } from "./words.js";

/** In an address, it makes the service worker stand aside. See keep.js. */
const ONLINE = "crib-online";
/** In an address, it says that the reader has something saved at the old one. */
const ARRIVING = "crib-arriving";
/** In an address, it says that the service worker could not give the language asked for. */
const NOT_KEPT = "crib-not-kept";

/** Once a visit is enough. */
let told = false;

/** @param {string} path */
const online = (path) => `${TOP}${path}?${ONLINE}=${Date.now()}`;

/** A redirect to another origin cannot be read, but a picture can be seen to load through it. */
function leadsToTheSite() {
  return new Promise((resolve) => {
    const icon = new Image();
    icon.onload = () => resolve(true);
    icon.onerror = () => resolve(false);
    icon.src = online("icons/192.png");
  });
}

/** Some hosts send every address to the new home page. @param {string} url */
async function leadsToAPage(url) {
  const page = await fetch(url).catch(() => undefined);
  return Boolean((await page?.text())?.includes('name="cribengine"'));
}

/** @param {Response} response */
const isGone = ({ status }) => status === 404 || status === 410;

/**
 * Ask the host what has become of the site. No signal, a host's passing fault and a page that
 * wants the reader to sign in to the Wi-Fi are no news.
 */
export async function lookForSite() {
  if (told) return;
  const url = online("sw.js");
  const response = await fetch(url, { redirect: "manual" });
  if (response.type === "opaqueredirect") {
    if ((await leadsToTheSite()) || (await leadsToAPage(url))) tellMoved(TOP.href, ONLINE);
    // Over https no one but the site's own host can redirect.
    else if (TOP.protocol === "https:") tellClosed();
  } else if (isGone(response)) {
    // One file may be missing for a moment, while a release is being uploaded.
    if (isGone(await fetch(online("manifest.webmanifest"), { redirect: "manual" }))) tellClosed();
  }
}

/** @param {string} textContent */
const line = (textContent) => element("p", { textContent });

/** With a target, the theme leaves it to the browser. @param {string} textContent @param {string} href */
function link(textContent, href) {
  return element("a", { className: "crib-button is-primary", target: "_self", textContent, href });
}

/** @param {string} title @param {Node[]} parts */
function show(title, parts) {
  const notice = element("div", { className: "crib-moved" });
  const later = element("button", {
    className: "crib-button is-quiet",
    textContent: gettext("Not now"),
    onclick: () => notice.remove(),
  });
  notice.setAttribute("role", "alert");
  notice.append(element("strong", { textContent: title }), ...parts, later);
  document.body.append(notice);
  return notice;
}

/** @param {string} title @param {string} advice for one who has something saved @param {Node} wayOn */
function tell(title, advice, wayOn) {
  if (told) return;
  told = true;
  const textContent = gettext("Save everything to a file");
  const save = element("button", { className: "crib-button", textContent });
  const saved = line("");
  save.toggleAttribute("data-take-along");
  saved.toggleAttribute("data-taken-along");
  const parts = hasBelongings() ? [line(advice), save, saved] : [];
  show(title, [...parts, wayOn]).toggleAttribute("data-moved");
}

/** @param {string} root the new address, or one that redirects to it @param {...string} marks */
function tellMoved(root, ...marks) {
  const samePage = () => {
    const url = new URL(root + location.href.slice(TOP.href.length));
    for (const mark of hasBelongings() ? [...marks, ARRIVING] : marks)
      url.searchParams.set(mark, "");
    return url.href;
  };
  const wayOn = link(gettext("Go to the new address"), samePage());
  wayOn.onclick = () => {
    wayOn.href = samePage(); // they may have turned a page since
  };
  const advice = gettext(
    "Your games and progress are still here, at the old address. To take them along, save them first, and open the file under Settings when you get there.",
  );
  tell(gettext("This site has moved."), advice, wayOn);
}

function tellClosed() {
  const advice = gettext(
    "This is a copy, which your browser may clear. Save your games and progress now. You can open the file under Settings at the new address, or on any site like this one.",
  );
  const wayOn = link(gettext("See what is there now"), online(""));
  tell(gettext("This site has closed, or moved from this address."), advice, wayOn);
}

function welcome() {
  const wayOn = link(gettext("Open my file"), `${HOME}settings/#move`);
  const advice = gettext(
    "Your games and progress come in the file that you saved. If you have none yet, go back and save one.",
  );
  const notice = show(gettext("This is the site’s new address."), [line(advice), wayOn]);
  wayOn.onclick = () => notice.remove();
}

function tellNotKept() {
  const advice = gettext(
    "Connect to the internet and choose it again. After that it works with no signal too.",
  );
  show(gettext("That language is not on this device yet."), [line(advice)]);
}

/** @param {URL} url */
const place = (url) => url.host.replace(/^www\./, "") + url.pathname;

/** What the address and the page say of a move. Call it before an example reads the address. */
export function followMove() {
  const url = new URL(location.href);
  const arriving = url.searchParams.has(ARRIVING);
  if (url.searchParams.has(NOT_KEPT)) tellNotKept();
  const marks = [ARRIVING, ONLINE, NOT_KEPT].filter((mark) => url.searchParams.has(mark));
  if (marks.length) {
    for (const mark of marks) url.searchParams.delete(mark);
    history.replaceState(history.state, "", url);
  }
  const movedTo = document.querySelector("meta[name=cribengine]")?.getAttribute("data-new-address");
  // The same settings may be published at both addresses.
  if (movedTo && place(new URL(movedTo)) !== place(TOP)) tellMoved(movedTo);
  else if (arriving && !leftOut().includes("settings/")) welcome();
}
