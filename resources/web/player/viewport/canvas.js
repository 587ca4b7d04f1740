/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Safari frees a canvas's memory only when it is shrunk. @param {HTMLCanvasElement} canvas */
export function discard(canvas) {
  canvas.width = canvas.height = 0;
  canvas.remove();
}

/**
 * Shows what was drawn on `draft`, which is then free for other use. Without a graphics card, Chromium copies each
 * canvas in the page that can be drawn on in every frame, changed or not.
 * @param {HTMLCanvasElement} canvas @param {HTMLCanvasElement} draft
 */
export async function showOn(canvas, draft) {
  const bitmap = await createImageBitmap(draft);
  if (canvas.isConnected) {
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  }
  bitmap.close();
}
