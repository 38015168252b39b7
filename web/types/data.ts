// What both the page and the worker handle.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The picture's size in device pixels, and how many of them make a CSS pixel. */
export type Size = [width: number, height: number, pixelRatio: number];
