import type { Project } from '../project.ts';
import { typescript } from '../stacks.ts';

export const storefront: Project = {
  name: 'storefront',
  stack: typescript,
  testCount: 212,
  nouns: ['product', 'variant', 'coupon', 'address', 'shipment', 'order'],
  dependencies: [
    { name: 'vite', from: '6.3.5', to: '7.1.2' },
    { name: 'zod', from: '3.25.0', to: '4.1.5' },
    { name: 'stripe', from: '17.7.0', to: '18.4.0' },
  ],
  bugs: [
    {
      subject: 'cart totals that are off by a cent',
      title: 'Round cart discounts once, not per line',
      symptom: 'With a 15% coupon the cart shows $25.47 but the card is charged $25.48.',
      cause: 'The discount is rounded on every line, while the payment service rounds the total once.',
      remedy: 'The discount now applies to the subtotal and is rounded once.',
      file: 'src/cart/total.ts',
      symbol: 'cartTotal',
      before:
        'export function cartTotal(lines: Line[], off: number) {\n  return sum(lines.map((line) => Math.round(line.cents * (1 - off))));\n}',
      after:
        'export function cartTotal(lines: Line[], off: number) {\n  const subtotal = sum(lines.map((line) => line.cents));\n  return Math.round(subtotal * (1 - off));\n}',
      test: {
        name: 'rounds the discount once',
        call: 'cartTotal(threeShirts, 0.15)',
        expected: '2548',
        actual: '2547',
      },
    },
    {
      subject: 'the missing last page of search results',
      title: 'Show the last partial page of search results',
      symptom: "A search with 41 hits only offers two pages of 20, so the last product can't be reached.",
      cause: 'The page count is rounded down, which drops any partial page.',
      remedy: 'The page count is rounded up and is never less than one.',
      file: 'src/search/paging.ts',
      symbol: 'pageCount',
      before:
        'export function pageCount(hits: number, perPage: number) {\n  return Math.floor(hits / perPage);\n}',
      after:
        'export function pageCount(hits: number, perPage: number) {\n  return Math.max(1, Math.ceil(hits / perPage));\n}',
      test: { name: 'counts a partial page', call: 'pageCount(41, 20)', expected: '3', actual: '2' },
    },
    {
      subject: 'rejected Canadian postcodes',
      title: 'Accept lower-case postcodes at checkout',
      symptom: "Checkout rejects `k1a 0b1` as an invalid postcode. It's our top support ticket this week.",
      cause: 'The pattern is matched against the raw input, so lower case and stray spaces fail.',
      remedy: 'Input is trimmed and upper-cased before it is matched.',
      file: 'src/checkout/postcode.ts',
      symbol: 'isPostcode',
      before:
        'export function isPostcode(input: string, country: Country) {\n  return PATTERNS[country].test(input);\n}',
      after:
        'export function isPostcode(input: string, country: Country) {\n  return PATTERNS[country].test(input.trim().toUpperCase());\n}',
      test: {
        name: 'accepts lower case',
        call: "isPostcode('k1a 0b1', 'CA')",
        expected: 'true',
        actual: 'false',
      },
    },
    {
      subject: 'overselling during the flash sale',
      title: 'Count reserved stock in availability',
      symptom: 'We sold 14 of a jacket that had 10 in stock during the flash sale.',
      cause: 'Availability ignores units that open checkouts have already reserved.',
      remedy: 'Reserved units are subtracted from what is on hand.',
      file: 'src/inventory/stock.ts',
      symbol: 'available',
      before: 'export function available(stock: Stock) {\n  return stock.onHand;\n}',
      after:
        'export function available(stock: Stock) {\n  return Math.max(0, stock.onHand - stock.reserved);\n}',
      test: {
        name: 'leaves out reserved units',
        call: 'available({ onHand: 10, reserved: 4 })',
        expected: '6',
        actual: '10',
      },
    },
    {
      subject: 'the open redirect after sign-in',
      title: 'Only redirect to our own pages after sign-in',
      symptom: '`/login?next=//example.org` sends people off the site after they sign in.',
      cause: 'A leading slash is taken to mean a local path, but `//host` has one too.',
      remedy: 'The target is resolved as a URL and must have our origin.',
      file: 'src/auth/redirect.ts',
      symbol: 'safeNext',
      before: "export function safeNext(next: string) {\n  return next.startsWith('/') ? next : '/';\n}",
      after:
        'export function safeNext(next: string) {\n  const url = new URL(next, ORIGIN);\n  return url.origin === ORIGIN ? url.href : ORIGIN;\n}',
      test: {
        name: 'refuses another host',
        call: "safeNext('//example.org')",
        expected: 'ORIGIN',
        actual: "'//example.org'",
      },
    },
  ],
};
