import { createHmac, timingSafeEqual } from 'node:crypto';

export interface User {
  username: string;
  password: string;
}

/** The right to be answered. */
export interface Pass {
  /** Null on a server that needs no login. */
  username: string | null;
  /** A stream outlives its request, and asks again before each event. */
  isValid(): boolean;
}

export interface AccountsOptions {
  /** Called on each use, since reloading the evals file can change the users. */
  users: () => readonly User[];
  secret: Buffer;
  /** Whether other machines can connect. */
  isPublic: boolean;
}

export const TOKEN_LIFETIME_SECONDS = 24 * 60 * 60;

/** Decides who gets a pass: by password, by the token in a cookie, or for nothing. */
export class Accounts {
  constructor(private readonly options: AccountsOptions) {}

  /** A public server that loses its last user is closed to all, not open to all. */
  withoutLogin(): Pass | undefined {
    const isValid = () => !this.options.isPublic && this.options.users().length === 0;
    return isValid() ? { username: null, isValid } : undefined;
  }

  byPassword(claimed: User): Pass | undefined {
    // Signatures have one length, so they can be compared in constant time.
    const never = Number.POSITIVE_INFINITY;
    return this.#passFor(this.#sign(claimed, never), never);
  }

  byToken(token: string): Pass | undefined {
    const [, expiry, signature] = /^(\d{1,15})\.([0-9a-f]{64})$/.exec(token) ?? [];
    return signature ? this.#passFor(Buffer.from(signature, 'hex'), Number(expiry)) : undefined;
  }

  /**
   * The signature covers the password, so changing it ends the token.
   * Without the secret, a stolen token is of no use for guessing that password.
   */
  issueToken(user: User, now = Date.now()): string {
    const expiresAt = now + TOKEN_LIFETIME_SECONDS * 1000;
    return `${expiresAt}.${this.#sign(user, expiresAt).toString('hex')}`;
  }

  #sign({ username, password }: User, expiresAt: number): Buffer {
    return createHmac('sha256', this.options.secret)
      .update(JSON.stringify([username, password, expiresAt]))
      .digest();
  }

  #passFor(signature: Buffer, expiresAt: number): Pass | undefined {
    const user = this.options.users().find((each) => timingSafeEqual(this.#sign(each, expiresAt), signature));
    if (!user) return undefined;
    const { username, password } = user;
    const isValid = () =>
      Date.now() < expiresAt &&
      this.options.users().some((each) => each.username === username && each.password === password);
    return isValid() ? { username, isValid } : undefined;
  }
}
