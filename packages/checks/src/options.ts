// An evals file may be plain JavaScript, where nothing else catches a wrong option.

export function requireCount(check: string, options: Record<string, number>, least: number): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Number.isInteger(value) || value < least) {
      throw new RangeError(`${check}: ${name} must be a whole number of at least ${least}, not ${value}`);
    }
  }
}

export function requireKnown(check: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new RangeError(`${check}: "${unknown}" is not one of ${known.join(', ')}`);
}
