/** The text of a model file, and the name by which messages refer to it. */
export interface Source {
  name: string;
  text: string;
}

/** A stretch of a source, in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  source: Source;
  start: number;
  end: number;
}

/** One thing that is wrong with a model, as data. */
export interface Diagnostic {
  span: Span;
  message: string;
  /** How to mend it; shown beside the marked span. */
  hint?: string;
  /** A second place, such as the first definition of a duplicate. */
  related?: { span: Span; message: string };
}
