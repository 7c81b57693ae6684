/** One of the user's own files, as it was when first read. */
export interface LocalModule {
  source: string;
  format: 'module' | 'commonjs' | 'json';
  /** The JavaScript that runs, when it is not the source itself. Its lines match the source's. */
  compiled?: string;
  /** The CommonJS names, such as `__dirname`, that an ES module uses without declaring them. */
  borrowedNames?: string[];
  /** What `require` runs in place of an ES module. */
  asCommonJs?: string;
  /** The names that `import` finds in a CommonJS or JSON file. */
  exportNames?: string[];
}

/** Plain JSON from which a load can be repeated, whatever has since happened to the files. */
export interface Snapshot {
  /** The evals file's real path. */
  entry: string;
  /** By real path. */
  modules: Record<string, LocalModule>;
  /** For each importing file, the local file that each of its specifiers led to. */
  resolutions: Record<string, Record<string, string>>;
}

export const codeOf = (module: LocalModule): string => module.compiled ?? module.source;

export function resolutionOf(snapshot: Snapshot, parent: string, specifier: string): string | undefined {
  const targets = snapshot.resolutions[parent];
  return targets && Object.hasOwn(targets, specifier) ? targets[specifier] : undefined;
}
