import jsQR from "jsqr";
import { PNG } from "pngjs";

/** What a camera would read from the picture of a QR code. */
export async function scan(picture) {
  const { data, width, height } = PNG.sync.read(await picture.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}
