import { expect, onTestFinished, test, vi } from "vitest";
import { deleteDraft, hasUnstored, listDrafts, saveDraft } from "../../src/playground/page/drafts";

const LIBRARY_MODEL = { key: "dns", name: "my-dns", text: "library" };
const texts = () => Object.fromEntries(listDrafts().map(({ name, text }) => [name, text]));

function useStorage(methods) {
  vi.stubGlobal("localStorage", Object.create(methods));
  onTestFinished(() => void vi.unstubAllGlobals());
}

test("two tabs that edit one draft both keep their work", () => {
  useStorage({ setItem: (key, value) => (localStorage[key] = value) });
  const inBothTabs = saveDraft(LIBRARY_MODEL, "first");
  saveDraft(inBothTabs, "one tab");
  expect(texts()).toEqual({ "my-dns": "one tab" });
  saveDraft(inBothTabs, "the other");
  expect(texts()).toEqual({ "my-dns": "one tab", "my-dns-2": "the other" });
});

test("a draft that the browser will not store is held, and known to be unsafe", () => {
  useStorage({
    setItem() {
      throw new DOMException("full", "QuotaExceededError");
    },
  });
  const draft = saveDraft(saveDraft(LIBRARY_MODEL, "first"), "second");
  expect([texts(), hasUnstored()]).toEqual([{ "my-dns": "second" }, true]);
  deleteDraft(draft.key);
  expect(hasUnstored()).toBe(false);
});
