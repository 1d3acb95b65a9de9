import { LIBRARY } from "../library";
import { announce, element, part } from "./dom";
import { deleteDraft, type Draft, hasUnstored, listDrafts, saveDraft } from "./drafts";
import { holdsModel, modelOf } from "./link";
import { messageOf } from "./service";

const FIRST_MODEL = "dns";
const LINK_KEY = "link:";

/** A model in the list. `name` is what it would be called once edited. */
type Entry = Pick<Draft, "key" | "name" | "text">;

function libraryEntries(): Entry[] {
  return [...LIBRARY].map(([key, text]) => ({ key, name: `my-${key}`, text }));
}

/** The list of models. The first edit of a library model or a link makes a draft of it. */
export class Shelf {
  private readonly picker = part<HTMLSelectElement>("models");
  private linked: Entry[] = [];
  current: Entry = this.usual();

  constructor(private readonly onOpen: (text: string) => void) {
    this.picker.onchange = () => {
      const all = [...listDrafts(), ...this.linked, ...libraryEntries()];
      this.open(all.find(({ key }) => key === this.picker.value) ?? this.current);
    };
    part("delete").onclick = () => {
      if (!confirm(`Delete ${this.current.name} from this browser?`)) return;
      deleteDraft(this.current.key);
      this.open(this.usual());
    };
    addEventListener("hashchange", () => this.followLink());
    addEventListener("storage", () => this.list());
    addEventListener("beforeunload", (event) => hasUnstored() && event.preventDefault());
  }

  async start(): Promise<void> {
    if (!(await this.followLink())) this.show(this.current);
  }

  edited(text: string): void {
    const { key } = this.current;
    this.current = saveDraft(this.current, text);
    if (hasUnstored())
      announce("This browser will not keep your edits. Use Download to save them.");
    if (this.current.key === key) return;
    forgetLink();
    this.list();
  }

  add(name: string, text: string): void {
    this.open(saveDraft({ name, text }, text));
  }

  private usual(): Entry {
    return listDrafts()[0] ?? libraryEntries().find(({ key }) => key === FIRST_MODEL)!;
  }

  private async followLink(): Promise<boolean> {
    if (!holdsModel(location.hash)) return false;
    try {
      this.linked = [{ key: LINK_KEY, name: "shared", text: await modelOf(location.hash) }];
    } catch (error) {
      announce(messageOf(error));
      return false;
    }
    this.show(this.linked[0]);
    const kept = listDrafts().length > 0 ? " Your own are still in the list of models." : "";
    announce(`This model came with the link.${kept}`);
    return true;
  }

  private open(entry: Entry): void {
    forgetLink();
    announce();
    this.show(entry);
  }

  private show(entry: Entry): void {
    this.current = entry;
    this.list();
    this.onOpen(entry.text);
  }

  private list(): void {
    const drafts = listDrafts();
    const group = (label: string, options: HTMLOptionElement[]): HTMLElement[] =>
      options.length > 0 ? [element("optgroup", { label }, ...options)] : [];
    const named = ({ name, key }: Entry): HTMLOptionElement => new Option(name, key);
    const library = [...LIBRARY.keys()].map((name) => new Option(name, name));
    this.picker.replaceChildren(
      ...group("From a link", this.linked.map(named)),
      ...group("Yours", drafts.map(named)),
      ...group("Library", library),
    );
    this.picker.value = this.current.key;
    part("delete").hidden = !drafts.some(({ key }) => key === this.current.key);
  }
}

/** So that reloading the page shows the user's work, not the link again. */
function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
