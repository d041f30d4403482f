import { button, pickFile } from "./app.js";

/** Pastes text, or the bytes of a picture, onto the page. */
export const paste = (page, contents) =>
  page.evaluate(
    (contents) => {
      const clipboardData = new DataTransfer();
      if (typeof contents === "string") clipboardData.setData("text/plain", contents);
      else clipboardData.items.add(new File([new Uint8Array(contents)], "image.png", { type: "image/png" }));
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    typeof contents === "string" ? contents : [...contents],
  );

export const choose = (page, contents, name = "picture.png") => pickFile(page, () => button(page, /^(Choose a picture|Elegir una imagen)/).click(), contents, name);

/**
 * A screenshot of another app's board, whose grid is the middle 60% of it. A cell is its `fill`, its
 * `text` and that text's `ink`. Only so much of each side of a cell is `drawn`.
 */
export async function screenshot(page, cells, { drawn = 1, side = 900 } = {}) {
  const url = await page.evaluate(
    ([cells, drawn, side]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const [context, size] = [canvas.getContext("2d"), Math.sqrt(cells.length)];
      const step = (side * 0.6) / size;
      context.fillStyle = "white";
      context.fillRect(0, 0, side, side);
      Object.assign(context, { font: `${step * 0.65}px sans-serif`, textAlign: "center", textBaseline: "middle" });
      context.translate(side * 0.2, side * 0.2);
      cells.forEach(({ fill = "white", text = "", ink = "black" }, index) => {
        const [x, y] = [(index % size) * step, Math.floor(index / size) * step];
        context.fillStyle = fill;
        context.fillRect(x, y, step, step);
        context.fillStyle = ink;
        context.fillText(text, x + step / 2, y + step * 0.54);
      });
      context.fillStyle = "black";
      context.setLineDash([step * drawn, step * (1 - drawn)]);
      for (let line = 0; drawn && line <= size; line += 1) {
        context.lineWidth = line % (size === 9 ? 3 : size) ? 1.5 : 4;
        context.stroke(new Path2D(`M${line * step} 0v${size * step}M0 ${line * step}h${size * step}`));
      }
      return canvas.toDataURL();
    },
    [cells, drawn, side],
  );
  return Buffer.from(url.split(",")[1], "base64");
}

/** The cells of a Sudoku, with the player's digits in blue. */
export const sudokuCells = (clues, entered = "") =>
  [...clues].map((clue, index) => (clue === "0" ? { text: (entered[index] ?? "").replace("0", ""), ink: "#1a5fd6" } : { text: clue }));

export const crownsCells = (rows) => [...rows.replaceAll("/", "")].map((letter) => ({ fill: `hsl(${letter.charCodeAt(0) * 51} 70% 75%)` }));
