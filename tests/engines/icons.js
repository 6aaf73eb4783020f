// Engines round a box's sides to pixels in different ways, which can slide a long strip of icons along.
import sharp from "sharp";

export const ICON_ROWS = 12;
export const ICON_ROW_HEIGHT = 50;

/** Runs in the page: one white, symmetrical icon to a row, each of another size, all centred on x = 50. */
export function layOutIcons(rows, rowHeight) {
  const icon = (_, row) => {
    const size = 17 + row * 0.73;
    const place = `left:${50 - size * 0.625}px;top:${row * rowHeight + 8 + row * 0.31}px`;
    return `<i data-icon="close" style="position:absolute;display:flex;font-size:${size}px;${place}"></i>`;
  };
  const icons = Array.from({ length: rows }, icon).join("");
  document.body.insertAdjacentHTML("beforeend", `<div style="position:fixed;z-index:99;inset:0;background:#000;color:#fff">${icons}</div>`);
}

/** The mean x of the light in `area` of a PNG. */
export async function middleOfInk(picture, area) {
  const levels = await sharp(picture).extract(area).extractChannel(0).raw().toBuffer();
  const sum = (weigh) => levels.reduce((total, level, at) => total + level * weigh((at % area.width) + 0.5), 0);
  return sum((x) => x) / sum(() => 1);
}
