import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { linter, lintGutter } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Problem } from "../protocol";
import { complete } from "./complete";
import { highlighting } from "./highlight";

/** In milliseconds after the last key. */
const CHECK_DELAY = 250;

const recheck = StateEffect.define();

interface Hooks {
  check(text: string): Promise<Problem[]>;
  onEdit(text: string): void;
  /** More shortcuts, by CodeMirror's names of keys. */
  keys: Record<string, () => unknown>;
}

function extensionsFor({ check, onEdit, keys }: Hooks): Extension {
  const shortcuts = Object.entries(keys).map(([key, act]) => ({ key, run: () => (act(), true) }));
  return [
    [lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, highlighting],
    [history(), bracketMatching(), closeBrackets(), autocompletion({ override: [complete] })],
    lintGutter(),
    linter(({ state }) => check(state.doc.toString()), {
      delay: CHECK_DELAY,
      needsRefresh: ({ transactions }) =>
        transactions.some(({ effects }) => effects.some((effect) => effect.is(recheck))),
    }),
    keymap.of([
      ...shortcuts,
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": "The model" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onEdit(state.doc.toString());
    }),
  ];
}

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, hooks: Hooks) {
    this.view = new EditorView({ parent });
    this.extensions = extensionsFor(hooks);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Shows another model, with a history of its own. */
  open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
  }

  /** Changes the whole text, as an edit that can be undone. */
  replace(insert: string): void {
    if (insert === this.text) return;
    const { doc, selection } = this.view.state;
    const anchor = Math.min(selection.main.head, insert.length);
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert }, selection: { anchor } });
  }

  recheck(): void {
    this.view.dispatch({ effects: recheck.of(null) });
  }

  lineAt(offset: number): number {
    return this.view.state.doc.lineAt(offset).number;
  }

  select(from: number, to: number): void {
    const [anchor, head] = [from, to].map((at) => Math.min(at, this.view.state.doc.length));
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view.focus();
  }
}
