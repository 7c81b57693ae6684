import { type Debugger, type Runtime, Session } from 'node:inspector';
import { fileURLToPath } from 'node:url';
import type { Member } from './reflect.ts';

export interface Scope {
  /** `Module`, `Closure (name)`, `Block` and so on. */
  description: string;
  object: Record<string, unknown>;
}

/** What JavaScript cannot see of a value. */
export interface Internals {
  location?: Debugger.Location;
  /** Of a function, innermost first, without the global scope. */
  scopes: Scope[];
  /** Private fields, and the parts of a proxy or a bound function. */
  hidden: Member[];
}

interface ScriptFile {
  /** Or a name such as `node:fs`. */
  path: string;
  isModule?: boolean;
}

type Property = { name: string; value?: Runtime.RemoteObject };

const WANTED = /^\[\[(Scopes|TargetFunction|BoundThis|BoundArgs|Target|Handler|Entries)\]\]$/;

/** V8's inspector on this very thread, where it answers at once and opens no port. */
export class Inspector {
  readonly #session = new Session();
  /** Carries values between this code and the protocol, which knows them by id. */
  readonly #box: { values: unknown[] } = { values: [] };
  readonly #boxId: string | undefined;
  readonly #known = new Map<object, Internals>();
  readonly #heirs = new Map<object, object[]>();
  #scripts: Map<string, ScriptFile> | undefined;

  constructor() {
    this.#session.connect();
    const name = '__claudeyeInspectorBox';
    Reflect.set(globalThis, name, this.#box);
    this.#boxId = this.#post<Runtime.EvaluateReturnType>('Runtime.evaluate', {
      expression: name,
    }).result.objectId;
    Reflect.deleteProperty(globalThis, name);
  }

  internals(value: object): Internals {
    const internals = this.#known.get(value) ?? this.#inspect(value);
    this.#known.set(value, internals);
    return internals;
  }

  /** Every live object that inherits from the prototype. It costs a full garbage collection. */
  heirs(prototype: object): object[] {
    let heirs = this.#heirs.get(prototype);
    if (!heirs) {
      const params = { prototypeObjectId: this.#idOf(prototype) };
      const { objects } = this.#post<Runtime.QueryObjectsReturnType>('Runtime.queryObjects', params);
      heirs = this.#fetch([objects])[0] as object[];
      this.#heirs.set(prototype, heirs);
    }
    return heirs;
  }

  /** By script id. The first call takes some 25 ms, as the debugger hashes every script. */
  scripts(): Map<string, ScriptFile> {
    if (!this.#scripts) {
      const scripts = new Map<string, ScriptFile>();
      this.#session.on('Debugger.scriptParsed', ({ params: { scriptId, url, isModule } }) => {
        scripts.set(scriptId, { path: url.startsWith('file:///') ? fileURLToPath(url) : url, isModule });
      });
      this.#post('Debugger.enable');
      this.#post('Debugger.disable');
      this.#scripts = scripts;
    }
    return this.#scripts;
  }

  close(): void {
    this.#session.disconnect();
  }

  #inspect(value: object): Internals {
    const { internalProperties = [], privateProperties = [] } = this.#post<
      Record<string, Property[] | undefined>
    >('Runtime.getProperties', {
      objectId: this.#idOf(value),
      ownProperties: true,
      nonIndexedPropertiesOnly: true,
    });
    const wanted = [...internalProperties.filter(({ name }) => WANTED.test(name)), ...privateProperties];
    const values = this.#fetch(wanted.map((property) => property.value));
    const members = wanted.map(({ name }, i): Member => [name, values[i]]);
    const scopes = (members.find(([name]) => name === '[[Scopes]]')?.[1] ?? []) as Scope[];
    return {
      location: internalProperties.find(({ name }) => name === '[[FunctionLocation]]')?.value?.value,
      scopes: Array.from(scopes).filter(({ description }) => !/^(Global|Script)$/.test(description)),
      hidden: members.filter(([name]) => name !== '[[Scopes]]'),
    };
  }

  #idOf(value: object): string | undefined {
    this.#box.values = [value];
    return this.#callOnBox('function () { return this.values[0] }').objectId;
  }

  #fetch(remotes: (Runtime.RemoteObject | undefined)[]): unknown[] {
    const args = remotes.map((remote) =>
      remote?.objectId
        ? { objectId: remote.objectId }
        : { value: remote?.value, unserializableValue: remote?.unserializableValue },
    );
    this.#callOnBox('function (...values) { this.values = values }', args);
    return this.#box.values;
  }

  #callOnBox(functionDeclaration: string, args: Runtime.CallArgument[] = []): Runtime.RemoteObject {
    const params = { objectId: this.#boxId, functionDeclaration, arguments: args };
    return this.#post<Runtime.CallFunctionOnReturnType>('Runtime.callFunctionOn', params).result;
  }

  #post<Result>(method: string, params?: object): Result {
    let reply: { error: Error | null; result?: object } | undefined;
    this.#session.post(method, params, (error, result) => {
      reply = { error, result };
    });
    if (reply?.error) throw reply.error;
    return reply?.result as Result;
  }
}

/** The nearest variable of that name, if a closure kept one. */
export function lookUp(scopes: Scope[], name: string): { value: unknown } | undefined {
  const scope = scopes.find(({ object }) => Object.hasOwn(object, name));
  return scope && { value: scope.object[name] };
}
