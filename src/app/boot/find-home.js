// Inlined in 404.html, which a host serves at any depth. Home is the nearest folder above that
// holds this site's art, whatever the site is called.
/* global goToMendedAddress */

/** @param {URL} folder */
async function isHome(folder) {
  try {
    const { ok, headers } = await fetch(new URL("art/card-coin-rush.svg", folder));
    // Some hosts answer any address with a page.
    return ok && !headers.get("Content-Type")?.startsWith("text/html");
  } catch {
    return false;
  }
}

async function findHome() {
  let folder = new URL(".", location.href);
  while (!(await isHome(folder))) {
    const parent = new URL("..", folder);
    if (parent.href === folder.href) return;
    folder = parent;
  }
  document.getElementById("home")?.setAttribute("href", folder.href);
  const font = `url("${folder.href}fonts/fredoka-600.woff2")`;
  document.fonts.add(new FontFace("Fredoka", font, { weight: "600", display: "swap" }));
}

if (!goToMendedAddress()) findHome();
