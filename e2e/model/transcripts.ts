import { utimesSync } from 'node:fs';
import { SessionBuilder } from '@claudeye/demo';

export const SESSIONS = ['plain', 'delegating', 'other'];

export const refOf = (sessionId: string) => ({ projectName: 'app', sessionId });

/** A session on disk. Each reply is a number that it has never held before, so its numbers name its content. */
export class Transcript {
  #said: Record<string, number[]>;
  #last = 100;
  #builder;
  #agent;
  #path = '';

  constructor(
    readonly sessionId: string,
    readonly projectsDir: string,
  ) {
    this.#said = { session: [this.#last], ...(sessionId === 'delegating' && { 'agent-a1': [++this.#last] }) };
    this.#replace();
  }

  get agents(): string[] {
    return Object.keys(this.#said).slice(1);
  }

  get content(): string {
    return Object.values(this.#said).flat().join('+');
  }

  append(thread = this.#builder, source = 'session') {
    this.#said[source].push(++this.#last);
    thread.reply(`#${this.#last}`);
    this.#builder.write(this.projectsDir);
  }

  /** Leaves the main file alone, if there is an agent. */
  appendToAgent() {
    this.append(this.#agent, this.agents[0]);
  }

  /** Other bytes, and as many. */
  rewrite() {
    this.#said.session[0] = ++this.#last;
    this.#replace();
  }

  shrink() {
    this.#said.session = [++this.#last];
    this.#replace();
  }

  touch() {
    utimesSync(this.#path, new Date(), new Date());
  }

  #replace() {
    const say = (thread, source) => this.#said[source].map((number) => thread.reply(`#${number}`));
    this.#builder = new SessionBuilder(refOf(this.sessionId)).prompt('Count');
    for (const source of this.agents) {
      const work = (agent) => {
        this.#agent = agent;
        say(agent, source);
      };
      this.#builder.subagent('Explore', 'Count too', work, { agentId: 'a1' });
    }
    say(this.#builder, 'session');
    this.#path = this.#builder.write(this.projectsDir).path;
  }
}
