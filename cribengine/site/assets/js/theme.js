// What the standard pages need from Material for MkDocs that it does not do by itself.

import { operateSearch } from "./search.js";
import { HOME } from "./site.js";
import { leftOut } from "./surroundings.js";

/** @type {{ document$?: { subscribe(onPage: () => void): void } }} */
const material = /** @type {any} */ (window);

/** The menu opens by a checkbox's labels, so that it needs no script; this adds the keyboard. */
function operateMenuByKeyboard() {
  const drawer = document.getElementById("__drawer");
  const opener = document.querySelector(".site-menu-button [role=button]");
  if (!(drawer instanceof HTMLInputElement && opener instanceof HTMLElement)) return;
  drawer.addEventListener("change", () => {
    opener.setAttribute("aria-expanded", String(drawer.checked));
    const closer = document.querySelector(".site-menu__close [role=button]");
    if (drawer.checked && closer instanceof HTMLElement) closer.focus();
    else if (document.activeElement?.closest(".site-menu")) opener.focus();
  });
  // The open menu covers the page, so it closes when the focus moves on.
  document.addEventListener("focusin", ({ target }) => {
    const inside = target instanceof Element && target.closest(".site-menu, .site-menu-button");
    if (drawer.checked && !inside) drawer.click();
  });
  document.addEventListener("keydown", (event) => {
    const onToggle = event.target instanceof Element && event.target.matches("[for=__drawer] > *");
    const pressed = onToggle && (event.key === "Enter" || event.key === " ");
    if (!pressed && !(event.key === "Escape" && drawer.checked)) return;
    event.preventDefault();
    drawer.click();
  });
}

/** Material turns the page on N or P and searches on S or F: a stray key would end a lesson. */
function dropLetterShortcuts() {
  document.addEventListener("keydown", (event) => {
    const searching = event.target instanceof Element && event.target.closest(".md-search");
    if (event.key?.length === 1 && !searching) event.stopPropagation();
  });
}

/** Examples that are live draw their own links, which may lead to a page this site leaves out. */
function unlinkLeftOutPages() {
  const absent = new Set(leftOut().map((url) => new URL(url, HOME).pathname));
  if (!absent.size) return;
  new MutationObserver(() => {
    for (const link of document.querySelectorAll("crib-widget a[href]")) {
      if (link instanceof HTMLAnchorElement && absent.has(link.pathname)) {
        link.removeAttribute("href");
        link.dataset.leftOut = "";
      }
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
}

/** A table too wide for the screen scrolls, and a keyboard has to be able to do that. */
function letTablesTakeFocus() {
  for (const wrap of document.querySelectorAll(".md-typeset__scrollwrap")) {
    if (wrap.scrollWidth > wrap.clientWidth) wrap.setAttribute("tabindex", "0");
  }
}

/** In a wide screen's sidebar, the page being read may be below the fold. */
function revealPlaceInMenu() {
  const here = document.querySelector(".site-menu [aria-current]");
  const sidebar = here?.closest(".md-sidebar__scrollwrap");
  if (!(here instanceof HTMLElement && sidebar)) return;
  const below = here.getBoundingClientRect().bottom - sidebar.getBoundingClientRect().bottom;
  if (below > 0) sidebar.scrollTop += below + 2 * here.offsetHeight;
}

/** A page that arrives without a reload is otherwise silent to a screen reader. */
function focusHeading() {
  const heading = document.querySelector("article h1");
  if (!(heading instanceof HTMLElement) || location.hash) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

operateMenuByKeyboard();
dropLetterShortcuts();
unlinkLeftOutPages();
operateSearch();
addEventListener("resize", letTablesTakeFocus);

let arrived = false;
material.document$?.subscribe(() => {
  if (arrived) requestAnimationFrame(focusHeading);
  arrived = true;
  requestAnimationFrame(letTablesTakeFocus);
  // Material gives the sidebar its height a frame after the page arrives.
  requestAnimationFrame(() => requestAnimationFrame(revealPlaceInMenu));
});
