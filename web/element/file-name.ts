/** The last part of an address, as messages name it. */
export function fileName(url: URL): string {
  const name = url.pathname.replace(/.*\//, "").slice(0, 200);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
