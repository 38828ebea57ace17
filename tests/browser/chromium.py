"""Finding Chromium. Run as a program, this installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

SETTING = "CRIBENGINE_CHROMIUM"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
HOW = (
    "The browser tests need Chromium. Install it (on Debian: apt install chromium), "
    f"or set {SETTING} to the path of Chromium or Chrome."
)
# Even when headless, each new profile loads the address bar's two pop-ups. That takes two seconds
# of a core, just as the page under test is starting.
POP_UPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Chromium heeds only the last --disable-features, so Playwright's own are named again.
PLAYWRIGHTS = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)


def find(playwright):
    """The browser that the setting names, or else one on PATH, or else Playwright's own."""
    if named := os.environ.get(SETTING):
        if found := shutil.which(named):
            return found
        raise RuntimeError(f"{SETTING} is {named}, which is not a program. {HOW}")
    return next(
        filter(None, map(shutil.which, (*NAMES, playwright.chromium.executable_path))), None
    )


def launch(playwright):
    path = find(playwright)
    if path is None:
        raise RuntimeError(HOW)
    return playwright.chromium.launch(
        executable_path=path, args=[f"--disable-features={PLAYWRIGHTS},{POP_UPS}"]
    )


def installers():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        yield ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"]
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


def ensure(playwright):
    for command in installers():
        if find(playwright) is None:
            print("No Chromium was found. Trying:", " ".join(command), flush=True)
            subprocess.run(command, check=False)
    launch(playwright).close()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            ensure(playwright)
        except RuntimeError as error:
            sys.exit(str(error))
