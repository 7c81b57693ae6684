import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Sandbox } from '../support/sandbox.ts';
import {
  eventually,
  expectAlerts,
  expectConcurrency,
  expectPriority,
  expectReport,
  runningIn,
} from './checks.ts';
import { Oracle } from './oracle.ts';
import { evalsFile, ITEMS, nameOf } from './suite.ts';
import { refOf, SESSIONS, Transcript } from './transcripts.ts';

/** Takes each step in the product and in the oracle, and compares the two. */
export class Driver {
  #oracle: Oracle;
  #server;
  #earlierVersions = [];
  #edits = 0;

  constructor(
    readonly box: Sandbox,
    readonly concurrency: number,
  ) {
    this.#oracle = new Oracle(
      Object.fromEntries(SESSIONS.map((id) => [id, new Transcript(id, box.projects)])),
    );
    box.evals(evalsFile(this.#oracle.versions));
  }

  async start() {
    this.box.env = { IS_SERVER: '1' };
    this.#server = await this.box.serve('--queue-concurrency', String(this.concurrency));
    this.box.env = {};
    await this.#server.idle();
  }

  async take(step) {
    await this.#perform(step);
    await this.#server.idle();
    this.#settle(this.box.takeLog());
    await this.#expectServed();
  }

  /** An id names one delivery, and a hash one content. */
  expectDistinctIds() {
    const sent = this.box.logged().flatMap(({ context }) => context ?? []);
    const distinct = (read) => new Set(sent.map(read)).size;
    const contentOf = ({ enrichSummary }) => enrichSummary.results[0].data.message.split(' ', 2).join();
    expect(distinct(({ deliveryId }) => deliveryId)).toBe(sent.length);
    expect(distinct(({ contentHash }) => contentHash)).toBe(distinct(contentOf));
    expect(distinct((context) => context.contentHash + contentOf(context))).toBe(distinct(contentOf));
  }

  async #perform(step) {
    const transcript = this.#oracle.transcripts[step.session];
    switch (step.type) {
      case 'write':
        return transcript[step.how]();
      case 'touch':
        return transcript.touch();
      case 'toggleOutage':
        return this.#flag('outage', !existsSync(join(this.box.dir, 'outage')));
      case 'edit':
        this.#earlierVersions.push(this.#oracle.versions);
        return this.#save({ ...this.#oracle.versions, [step.item]: ++this.#edits });
      case 'undo':
        return this.#earlierVersions.length > 0 && this.#save(this.#earlierVersions.pop());
      case 'clearCache':
        this.#oracle.clearCache();
        return expect(await this.box.cli([...this.box.flags, '--cache-clear'])).toMatchObject({ code: 0 });
      case 'restart':
        await this.#server.stop(step.signal);
        this.#server = undefined;
        this.#oracle.due.clear();
        if (step.meanwhile) await this.#perform(step.meanwhile);
        return this.start();
      case 'run':
        return this.#run();
      case 'backlog':
        return this.#backlog(step);
      default:
        return this.#request(step);
    }
  }

  #request(step, wait = false) {
    const { results, queue } = this.#server.client;
    const ref = { ...refOf(step.session), wait };
    this.#oracle.request(step);
    if (step.type === 'open') return results.ensure.mutate(ref);
    if (step.type === 'rerunAll') return results.rerun.mutate(ref);
    if (step.type === 'rerun')
      return results.rerun.mutate({ ...ref, item: { kind: ITEMS[step.item].kind, name: step.item } });
    return queue[step.type].mutate();
  }

  async #run() {
    // The server's backlog is none of this command's business.
    const backlog = new Map(this.#oracle.due);
    this.#oracle.due.clear();
    this.#oracle.request({ type: 'run' });
    const { code, rows } = await this.box.run('--queue-concurrency', String(this.concurrency));
    this.#settle(this.box.takeLog());
    expect(rows.map(({ sessionId }) => sessionId).sort()).toEqual(SESSIONS.toSorted());
    for (const row of rows) expectReport(row, this.#oracle.lines(row.sessionId));
    const isBad = SESSIONS.flatMap((id) => this.#oracle.lines(id)).some((line) =>
      / (fail|error)$/.test(line),
    );
    expect(code).toBe(isBad ? 1 : 0);
    this.#oracle.due = backlog;
    this.#oracle.excuse();
  }

  async #save(versions) {
    const loadedAt = async () => (await this.#server.client.queue.status.query()).evalsLoadedAt;
    const before = this.#server && (await loadedAt());
    this.box.evals(evalsFile(versions));
    this.#oracle.load(versions);
    if (this.#server) await eventually(loadedAt, 'the reload').not.toBe(before);
    return true;
  }

  async #backlog({ stall, requests, upset }) {
    const { due } = this.#oracle;
    const { queue } = this.#server.client;
    const running = () => runningIn(this.box.logged());
    if (stall === 'pause') await queue.pause.mutate();
    else this.#flag('hold', true);
    for (const request of requests) await this.#request(request);

    const busy = stall === 'pause' ? 0 : Math.min(this.concurrency, due.size);
    await eventually(() => running().length, 'busy slots').toBe(busy);
    expect(await queue.status.query()).toMatchObject({ pending: due.size - busy, processing: busy });
    await this.#expectServed();

    const held = running();
    const waiting = new Map([...due].filter(([name]) => !held.some(({ job }) => nameOf(job) === name)));
    const logged = this.box.logged().length;
    const { stops = () => false, opened } = await this.#upset(upset, requests);
    const lingering = () =>
      running().filter((one) => held.some(({ attempt }) => attempt === one.attempt) && stops(one.job));
    await eventually(lingering, 'stopped jobs').toEqual([]);

    this.#flag('hold', false);
    await this.#server.client.queue.resume.mutate();
    const report = await opened;
    await this.#server.idle();
    if (upset.type === 'none') expectPriority(this.box.logged().slice(logged), waiting, this.concurrency);
    this.#settle(this.box.takeLog());
    if (report) expectReport(report, this.#oracle.lines(report.sessionId));
  }

  /** `stops` tells which jobs in progress it stops. */
  async #upset(step, requests) {
    const oracle = this.#oracle;
    const { queue } = this.#server.client;
    const carryOn = (requests) => {
      for (const job of requests.flatMap((request) => oracle.demandOf(request)))
        oracle.allowed.add(nameOf(job));
    };
    switch (step.type) {
      case 'none':
        return {};
      case 'cancelAll':
        expect(await queue.cancel.mutate()).toEqual({ cancelled: oracle.due.size });
        oracle.due.clear();
        return { stops: () => true };
      case 'cancelOne': {
        const pages = await Promise.all(
          ['processing', 'pending'].map((state) => queue.list.query({ state })),
        );
        const ticket = pages.flatMap(({ items }) => items)[step.pick % oracle.due.size];
        if (!ticket) return {};
        await queue.cancel.mutate({ id: ticket.id });
        const jobs = oracle.jobsOf(ticket.sessionId);
        const name = nameOf(
          jobs.find(({ item, source }) => item === ticket.name && source === ticket.source),
        );
        expect(oracle.due.delete(name), `${name} was asked for`).toBe(true);
        return { stops: (job) => nameOf(job) === name };
      }
      case 'write': {
        oracle.excuse((job) => job.session === step.session);
        await this.#perform(step);
        return { opened: this.#request({ type: 'open', session: step.session }, true) };
      }
      case 'edit':
      case 'undo':
        if (!(await this.#perform(step))) return {};
        // What a reload stops is still wanted, and may be taken up again at once.
        oracle.due.clear();
        carryOn([...requests.filter(({ session }) => session), { type: 'scan' }]);
        return { stops: () => true };
      default:
        await this.#perform(step);
        return { stops: () => step.type === 'restart' };
    }
  }

  #settle(log) {
    expectConcurrency(log, this.concurrency);
    expectAlerts(log, this.#oracle.settle(log.filter(({ event }) => event === 'end')));
  }

  /** The list is read first: it must notice a change by itself, before any request names the session. */
  async #expectServed() {
    const { sessions, results } = this.#server.client;
    const listed = async () =>
      Object.fromEntries((await sessions.list.query()).items.map((row) => [row.sessionId, row.verdicts]));
    await eventually(listed, 'the list').toEqual(
      Object.fromEntries(SESSIONS.map((id) => [id, this.#oracle.verdicts(id)])),
    );
    for (const report of await Promise.all(SESSIONS.map((id) => results.get.query(refOf(id))))) {
      expectReport(report, this.#oracle.lines(report.sessionId));
    }
  }

  #flag(name: string, isSet: boolean) {
    if (isSet) this.box.write(name, '');
    else rmSync(join(this.box.dir, name), { force: true });
  }
}
