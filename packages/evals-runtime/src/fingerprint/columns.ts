import { digest } from './graph.ts';

const MAX_COLUMNS = 1024;
const MAX_PENDING_TEXT = 1 << 16;

/** The facts found at one path of a value, such as `rows.*.limit`. It becomes one leaf. */
export class Column {
  readonly #id: string;
  readonly #children = new Map<string, Column>();
  /** All the columns of this value. */
  readonly #table: Column[];
  #text = '';

  constructor(id = '', table: Column[] = []) {
    this.#id = id;
    this.#table = table;
    table.push(this);
  }

  /** In a value with too many paths, the deepest share their parent's column. */
  child(key: string): Column {
    let child = this.#children.get(key);
    if (!child && this.#table.length < MAX_COLUMNS) {
      child = new Column(digest(`${this.#id} ${key}`), this.#table);
      this.#children.set(key, child);
    }
    return child ?? this;
  }

  write(fact: string): void {
    this.#text += `${fact.length}:${fact}`;
    if (this.#text.length > MAX_PENDING_TEXT) this.#text = digest(this.#text);
  }

  leaves(): string[] {
    return this.#table.map((column) => digest(`${column.#id} ${column.#text}`));
  }
}
