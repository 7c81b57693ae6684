const CHART_SECONDS = 120;
const RATE_SECONDS = 30;

/** How far the current backlog has got, and how fast it is going. */
export class Progress {
  #done = 0;
  #startedAt = 0;
  #isResting = true;
  readonly #doneBySecond = new Map<number, number>();

  /** Work has arrived. After a rest, that starts a new backlog. */
  begin(now = Date.now()): void {
    if (!this.#isResting) return;
    this.#isResting = false;
    this.#done = 0;
    this.#startedAt = now;
  }

  /** No work is left or expected. The finished backlog stays on show until the next one. */
  rest(): void {
    this.#isResting = true;
  }

  count(finished: number, now = Date.now()): void {
    const second = Math.floor(now / 1000);
    this.#done += finished;
    this.#doneBySecond.set(second, (this.#doneBySecond.get(second) ?? 0) + finished);
    for (const old of this.#doneBySecond.keys()) {
      if (old > second - CHART_SECONDS) break;
      this.#doneBySecond.delete(old);
    }
  }

  report(remaining: number, now = Date.now()) {
    const since = Math.max(this.#startedAt, now - RATE_SECONDS * 1000);
    const throughput = [...this.#doneBySecond].map(([second, jobs]) => ({ at: second * 1000, jobs }));
    const recent = throughput.filter(({ at }) => at + 1000 > since).reduce((sum, { jobs }) => sum + jobs, 0);
    const rate = remaining > 0 ? Math.min(recent, this.#done) / Math.max(0.1, (now - since) / 1000) : 0;
    return {
      done: this.#done,
      total: this.#done + remaining,
      /** Jobs a second, lately. */
      rate,
      secondsLeft: rate > 0 ? remaining / rate : null,
      /** Jobs finished in each recent second in which any did. */
      throughput,
    };
  }
}
