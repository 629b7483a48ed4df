/** @type {(source: string) => Promise<Event>} */
export function loadScript(source) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src: source, onload, onerror })));
}

/**
 * How many pixels of `drawn` are clearly not those of the job's `picture.png`, both on black.
 * @type {(drawn: CanvasImageSource) => Promise<number>}
 */
export async function wrongPixels(drawn) {
  const wanted = await createImageBitmap(await (await fetch("/level/picture.png")).blob());
  const [a, b] = [drawn, wanted].map((image) => {
    const context = new OffscreenCanvas(wanted.width, wanted.height).getContext("2d");
    context.fillRect(0, 0, wanted.width, wanted.height);
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, wanted.width, wanted.height).data;
  });
  let count = 0;
  for (let i = 0; i < a.length; i += 4) count += [0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 4);
  return count;
}
