// The plugin that passes messages to src/page/page.c, and raises `kiln-message` for those that it sends.

import type { Bytes } from "../../types/data.ts";
import type { PluginFactory } from "../plugin.ts";

const text = (bytes: Bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

const messages: PluginFactory = (link) => {
  // C sends a name, a zero and a value.
  const reader = (read: (bytes: Bytes) => unknown) => (bytes: Bytes) => {
    const end = bytes.indexOf(0);
    const name = text(bytes.subarray(0, end));
    let value: unknown;
    try {
      value = read(bytes.slice(end + 1));
    } catch {
      throw new Error(`send: the value of "${name}" is not JSON`);
    }
    link.emit("kiln-message", { name, value });
  };
  return {
    // In the layout that src/page/page.h describes.
    send(name, json) {
      const value = JSON.parse(json);
      const parts = [name, json, typeof value === "string" ? value : ""];
      const bytes = new TextEncoder().encode(`01234567${parts.map((part) => `${part.split("\0")[0]}\0`).join("")}`);
      new DataView(bytes.buffer).setFloat64(0, typeof value === "number" ? value : Number(value === true), true);
      link.call("page_receive", bytes);
    },
    receive: {
      "message.json": reader((bytes) => JSON.parse(text(bytes))),
      "message.number": reader((bytes) => new Float64Array(bytes.buffer)[0]),
      "message.text": reader(text),
    },
  };
};

export default messages;
