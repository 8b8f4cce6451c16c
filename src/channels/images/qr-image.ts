import { crc32, deflateSync } from "node:zlib";
import { encode } from "uqr";
import { remembered } from "../../domain/remembered.js";
import type { PhotoFile } from "./photo-store.js";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** At one bit a pixel, a module eight pixels wide is exactly one byte. */
const MODULE_PIXELS = 8;
const QUIET_ZONE = 4;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A QR code. It is a PNG because a customer saves it for their banking app to read. */
export const qrImage = remembered(20, (text): PhotoFile => {
  const { data: modules, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const side = uint32(size * MODULE_PIXELS);
  const oneBitGrey = Buffer.from([1, 0, 0, 0, 0]);
  const noFilter = 0;
  const lines = modules.flatMap((row) =>
    Array<Buffer>(MODULE_PIXELS).fill(Buffer.from([noFilter, ...row.map((isDark) => (isDark ? 0x00 : 0xff))])),
  );
  const png = Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([side, side, oneBitGrey])),
    chunk("IDAT", deflateSync(Buffer.concat(lines))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
  return { type: "image/png", bytes: png };
});
