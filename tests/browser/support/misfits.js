/** Runs in the page: whatever on a game's screen scrolls, is cut off, lies outside the window or overlaps. */
export function findMisfits() {
  for (const animation of document.getAnimations()) animation.cancel();
  const name = (it) => `${it.localName}.${it.className} "${it.textContent.slice(0, 20)}"`;
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && it.getBoundingClientRect().width > 1;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((it) => isShown(it) && !it.closest("[inert]"));
  const misfits = [];

  for (const box of [document.documentElement, ...shown(".panel, .podium li, .hud, .hud-line, .starfield, .button, .choice label")]) {
    const [wide, tall] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    if (wide > 2 || tall > 2) misfits.push(`${name(box)} overflows by ${wide}x${tall}`);
  }

  const parts = shown("button, a, input, summary, .pad, .hud-line, .score b, .lesson, .banner, .countdown-note, .cycling-header h1, .notice p, .update p");
  const boxOf = (it) => {
    if (it.localName !== "h1") return it.getBoundingClientRect();
    const words = new Range();
    words.selectNodeContents(it.firstChild);
    return words.getBoundingClientRect();
  };
  for (const [index, part] of parts.entries()) {
    const a = boxOf(part);
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) misfits.push(`${name(part)} is out of view`);
    for (const other of parts.slice(index + 1).filter((it) => !part.contains(it))) {
      const b = boxOf(other);
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (shared > 1) misfits.push(`${name(part)} overlaps ${name(other)}`);
    }
  }

  const scene = document.querySelector("[data-testid=stage]").getBoundingClientRect();
  const floor = Math.min(innerHeight, ...[...document.querySelectorAll(".notice, .update")].filter(isShown).map((it) => it.getBoundingClientRect().top));
  if (scene.left > 0 || scene.top > 0 || scene.right < innerWidth - 1 || scene.bottom < floor - 1) misfits.push("the scene leaves an edge bare");
  return misfits;
}

/** Runs in the page: whatever of the interface lies on Raccoon's course, between its ceiling and the foot of its drop. */
export function findIntruders() {
  for (const animation of document.getAnimations()) animation.cancel();
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const scale = Number(document.querySelector(".stage").dataset.scale);
  // The drop's picture begins at y = 560. The canvas reaches 40 past the course's left end, and 60 past its right.
  const [ceiling, foot] = [0, 660].map((y) => boxOf(".backdrop > :nth-child(4)").top + (y - 560) * scale);
  const canvas = boxOf(".stage canvas");
  const intrudes = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    // A cue may lie on the stretch that the raccoon has passed: up to x = 150, just behind its tail.
    const start = canvas.left + (part.matches(".lesson, .banner") ? 190 : 40) * scale;
    return Math.min(right - start, canvas.right - 60 * scale - left, bottom - ceiling, foot - top) > 1;
  };
  return [...document.querySelectorAll(".hud-line, .pause, .mute, .lesson, .banner")].filter(intrudes).map((it) => it.className);
}
