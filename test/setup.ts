import { vi } from "vitest";

// Test files share a worker's copy of the source, but each gets its own of the tests' helpers.
vi.resetModules();
