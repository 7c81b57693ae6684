import type { Project } from '../project.ts';
import { python } from '../stacks.ts';

export const billingApi: Project = {
  name: 'billing-api',
  stack: python,
  testCount: 348,
  nouns: ['invoice', 'customer', 'payment', 'refund', 'plan', 'subscription'],
  dependencies: [
    { name: 'sqlalchemy', from: '2.0.30', to: '2.0.43' },
    { name: 'fastapi', from: '0.111.0', to: '0.116.1' },
    { name: 'pydantic', from: '2.7.1', to: '2.11.7' },
  ],
  bugs: [
    {
      subject: 'duplicate charges on webhook retries',
      title: 'Make payment webhooks idempotent',
      symptom: 'When the provider retries a webhook we record the payment twice.',
      cause: 'Events are keyed by delivery id, which changes on every retry.',
      remedy: 'Events are keyed by their own id, so a retry is a no-op.',
      file: 'billing/webhooks.py',
      symbol: 'event_key',
      before: 'def event_key(event: Event) -> str:\n    return f"{event.provider}:{event.delivery_id}"',
      after: 'def event_key(event: Event) -> str:\n    return f"{event.provider}:{event.id}"',
      test: {
        name: 'a retry has the same key',
        call: 'event_key(retry)',
        expected: '"psp:evt_81"',
        actual: '"psp:dlv_2"',
      },
    },
    {
      subject: 'wrong proration in February',
      title: 'Prorate by the real length of the month',
      symptom: 'Upgrading on 15 February charges less than half a month. Finance found it while reconciling.',
      cause: 'Proration assumes that every month has 30 days.',
      remedy: 'The divisor is the length of the actual billing period.',
      file: 'billing/proration.py',
      symbol: 'prorate',
      before:
        'def prorate(cents: int, days_left: int, period: Period) -> int:\n    return cents * days_left // 30',
      after:
        'def prorate(cents: int, days_left: int, period: Period) -> int:\n    return cents * days_left // period.days',
      test: {
        name: 'half of february is half the price',
        call: 'prorate(3000, 14, FEBRUARY)',
        expected: '1500',
        actual: '1400',
      },
    },
    {
      subject: 'yen invoices that are 100 times too small',
      title: 'Support zero-decimal currencies on invoices',
      symptom: 'A ¥5,000 invoice is rendered as ¥50.00 in the PDF.',
      cause: 'Every amount is divided by 100, but JPY and KRW have no minor unit.',
      remedy: 'The number of decimals comes from the currency.',
      file: 'billing/money.py',
      symbol: 'to_major',
      before: 'def to_major(amount: int, currency: str) -> Decimal:\n    return Decimal(amount) / 100',
      after:
        'def to_major(amount: int, currency: str) -> Decimal:\n    return Decimal(amount).scaleb(-DECIMALS.get(currency, 2))',
      test: { name: 'yen has no minor unit', call: 'to_major(5000, "JPY")', expected: '5000', actual: '50' },
    },
    {
      subject: 'refunds that exceed the payment',
      title: 'Cap refunds at the unrefunded balance',
      symptom: 'Two partial refunds can add up to more than the original payment.',
      cause: 'Each refund is compared with the full amount and earlier refunds are ignored.',
      remedy: 'Earlier refunds are subtracted from the limit.',
      file: 'billing/refunds.py',
      symbol: 'refundable',
      before: 'def refundable(payment: Payment) -> int:\n    return payment.amount',
      after:
        'def refundable(payment: Payment) -> int:\n    return payment.amount - sum(r.amount for r in payment.refunds)',
      test: {
        name: 'earlier refunds count',
        call: 'refundable(half_refunded)',
        expected: '2500',
        actual: '5000',
      },
    },
    {
      subject: 'dunning emails sent a day early',
      title: "Use the customer's time zone for due dates",
      symptom: 'Customers on the west coast get the overdue email while it is still the due date for them.',
      cause: "The due date is compared with today's date in UTC.",
      remedy: "Today is taken in the customer's own time zone.",
      file: 'billing/dunning.py',
      symbol: 'is_overdue',
      before:
        'def is_overdue(invoice: Invoice, now: datetime) -> bool:\n    return now.date() > invoice.due_on',
      after:
        'def is_overdue(invoice: Invoice, now: datetime) -> bool:\n    today = now.astimezone(invoice.customer.zone).date()\n    return today > invoice.due_on',
      test: {
        name: 'due today is not overdue',
        call: 'is_overdue(invoice, utc_midnight)',
        expected: 'False',
        actual: 'True',
      },
    },
  ],
};
