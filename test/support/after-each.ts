import { afterEach, vi } from "vitest";

// Test files share a process, so no test may leave its clock to the next.
afterEach(() => void vi.useRealTimers());
