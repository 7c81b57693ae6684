import { describe, expect, test } from 'vitest';
import { Accounts } from './accounts.ts';

const ada = { username: 'ada', password: 'pa:ss wörd' };
const DAY_MS = 24 * 60 * 60 * 1000;

function setUp({ users = [ada], isPublic = false, secret = 'one' } = {}) {
  const state = { users };
  return {
    state,
    accounts: new Accounts({ users: () => state.users, isPublic, secret: Buffer.from(secret) }),
  };
}

describe('a password', () => {
  test('must belong to its user', () => {
    const { accounts } = setUp({ users: [ada, { username: '__proto__', password: 'other' }] });
    expect(accounts.byPassword(ada)?.username).toBe('ada');
    expect(accounts.byPassword({ username: '__proto__', password: 'other' })?.username).toBe('__proto__');
    expect(accounts.byPassword({ username: 'ada', password: 'other' })).toBeUndefined();
    expect(accounts.byPassword({ username: 'ada:pa', password: 'ss wörd' })).toBeUndefined();
    expect(accounts.byPassword({ username: '', password: '' })).toBeUndefined();
  });

  test('may be either one of a user who is listed twice', () => {
    const again = { ...ada, password: 'second' };
    const { accounts } = setUp({ users: [ada, again] });
    expect([ada, again].map((user) => accounts.byPassword(user)?.username)).toEqual(['ada', 'ada']);
  });
});

describe('a token', () => {
  test('lasts 24 hours', () => {
    const { accounts } = setUp();
    expect(accounts.byToken(accounts.issueToken(ada, Date.now() - DAY_MS + 60_000))?.username).toBe('ada');
    expect(accounts.byToken(accounts.issueToken(ada, Date.now() - DAY_MS))).toBeUndefined();
  });

  test('cannot be prolonged, cut short or made with another secret', () => {
    const { accounts } = setUp();
    const token = accounts.issueToken(ada);
    const forged = [`9${token}`, token.slice(0, -2), '', setUp({ secret: 'two' }).accounts.issueToken(ada)];
    expect(forged.map((each) => accounts.byToken(each))).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test.each([
    ['a new password', [{ ...ada, password: 'new' }]],
    ['the removal of its user', [{ ...ada, username: 'bob' }]],
  ])('ends with %s, and so does its pass', (_, users) => {
    const { accounts, state } = setUp();
    const token = accounts.issueToken(ada);
    const pass = accounts.byToken(token);
    expect(pass.isValid()).toBe(true);
    state.users = users;
    expect(accounts.byToken(token)).toBeUndefined();
    expect(pass.isValid()).toBe(false);
  });
});

describe('with no users', () => {
  test('a loopback server is open until it gets one', () => {
    const { accounts, state } = setUp({ users: [] });
    const pass = accounts.withoutLogin();
    expect(pass.username).toBeNull();
    state.users = [ada];
    expect(accounts.withoutLogin()).toBeUndefined();
    expect(pass.isValid()).toBe(false);
  });

  test('a public server is closed', () => {
    expect(setUp({ users: [], isPublic: true }).accounts.withoutLogin()).toBeUndefined();
  });
});
