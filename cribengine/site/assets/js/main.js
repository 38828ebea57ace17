// The entry point: everything on the site that moves starts here.

import { ignoreDoubleTaps } from "./double-tap.js";
import { CribEmbed } from "./embedding.js";
import "./large-print.js";
import { followMove } from "./moved.js";
import { keepOffline } from "./offline.js";
import { CribQr } from "./qr.js";
import { followSettings } from "./settings.js";
import { followSound } from "./sound.js";
import { followKeeping } from "./storage.js";
import { followSwitcher } from "./switching.js";
import { CribWidget } from "./widget.js";

followMove();
followSettings();
followSound();
followKeeping();
ignoreDoubleTaps();
if (!customElements.get("crib-widget")) customElements.define("crib-widget", CribWidget);
if (!customElements.get("crib-qr")) customElements.define("crib-qr", CribQr);
if (!customElements.get("crib-embed")) customElements.define("crib-embed", CribEmbed);
followSwitcher();
keepOffline();
