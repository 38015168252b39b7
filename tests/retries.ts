// Chromium now and then loses a canvas's back buffer, and blames the page's context. A test that meets this is run
// again, and must then pass in full. Any other failure fails the run, even if the second try passes.
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

const LOST_BACK_BUFFER = "GL_INVALID_OPERATION: invalid mailbox name";

export default class Retries implements Reporter {
  #failed = false;

  onTestEnd(test: TestCase, { status, errors }: TestResult): void {
    if (status === test.expectedStatus || status === "skipped") return;
    this.#failed ||= !errors.some(({ message }) => message?.includes(LOST_BACK_BUFFER));
  }

  async onEnd() {
    return this.#failed ? { status: "failed" as const } : undefined;
  }

  printsToStdio(): boolean {
    return false;
  }
}
