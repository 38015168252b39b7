// The plugin that raises `kiln-message` for what src/page/page.c sends: a name, a zero and a value.
import type { PluginFactory } from "../plugin.ts";
import type { Bytes } from "../protocol.ts";

const text = (bytes: Bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

const messages: PluginFactory = (link) => {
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
    receive: {
      "message.json": reader((bytes) => JSON.parse(text(bytes))),
      "message.number": reader((bytes) => new Float64Array(bytes.buffer)[0]),
      "message.text": reader(text),
    },
  };
};

export default messages;
