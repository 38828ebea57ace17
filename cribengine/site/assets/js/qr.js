// <crib-qr link="...">: a link as a QR code. It draws in its shadow, where the morph leaves it alone.

export class CribQr extends HTMLElement {
  static observedAttributes = ["link"];
  #shadow = this.attachShadow({ mode: "open" });

  async attributeChangedCallback() {
    // @ts-expect-error The build fetches this file, so the type checker cannot see it.
    const uqr = await import("../vendor/uqr.js").catch(() => undefined);
    this.#shadow.innerHTML =
      uqr?.renderSVG(this.getAttribute("link"), { ecc: "M", border: 4 }) ?? "";
  }
}
