import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// It would otherwise download its own wasm.
const wasmBinary = readFileSync(new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")));
prepareZXingModule({ overrides: { wasmBinary } });

/** What a camera would read from the picture of a QR code. */
export async function scan(picture) {
  const [code] = await readBarcodes(await picture.screenshot(), { formats: ["QRCode"] });
  return code.text;
}
