const WINDOW_MS = 60_000;
const MAX_PER_ADDRESS = 10;
/** Holds against a guesser with many addresses, and bounds the memory. */
const MAX_IN_ALL = 100;

/** The failed logins of the last minute. */
export class FailedLogins {
  #failures: { address: string; until: number }[] = [];

  record(address: string, now = performance.now()): void {
    this.#failures.push({ address, until: now + WINDOW_MS });
  }

  /** Zero when the address may try a password now. */
  secondsToWait(address: string, now = performance.now()): number {
    this.#failures = this.#failures.filter(({ until }) => until > now);
    const own = this.#failures.filter((failure) => failure.address === address);
    const blocking = own.at(-MAX_PER_ADDRESS) ?? this.#failures.at(-MAX_IN_ALL);
    return blocking ? Math.ceil((blocking.until - now) / 1000) : 0;
  }
}
