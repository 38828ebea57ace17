// The entry on another site's pages: not every theme can load a module, but all load a script.
// An example can start only once all of it has been parsed.
if (document.readyState !== "loading") import("./main.js");
else addEventListener("DOMContentLoaded", () => import("./main.js"));
