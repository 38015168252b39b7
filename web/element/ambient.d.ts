/** Whether the runtime's script is a debug build. kiln.js itself has no such build. */
declare const KILN_DEBUG: boolean;

declare module "*.css" {
  const text: string;
  export default text;
}
