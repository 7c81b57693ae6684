import type { Project } from '../project.ts';
import { go } from '../stacks.ts';

export const edgeGateway: Project = {
  name: 'edge-gateway',
  stack: go,
  testCount: 164,
  nouns: ['route', 'upstream', 'policy', 'listener', 'tenant', 'certificate'],
  dependencies: [
    { name: 'golang.org/x/net', from: '0.33.0', to: '0.43.0' },
    { name: 'google.golang.org/grpc', from: '1.64.0', to: '1.74.2' },
    { name: 'go.uber.org/zap', from: '1.26.0', to: '1.27.0' },
  ],
  bugs: [
    {
      subject: 'the retry storm after an upstream restart',
      title: 'Cap the exponential retry backoff',
      symptom: 'After a long upstream outage the gateway suddenly retries in a tight loop.',
      cause: 'The shift overflows after enough attempts and the delay becomes zero.',
      remedy: 'The exponent is clamped and the delay is capped at 30 seconds.',
      file: 'internal/proxy/retry.go',
      symbol: 'Backoff',
      before: 'func Backoff(attempt int) time.Duration {\n\treturn baseDelay << attempt\n}',
      after:
        'func Backoff(attempt int) time.Duration {\n\treturn min(baseDelay<<min(attempt, 16), maxDelay)\n}',
      test: { name: 'backoff is capped', call: 'Backoff(70)', expected: 'maxDelay', actual: '0s' },
    },
    {
      subject: 'rate-limit bursts after idle time',
      title: 'Stop the token bucket from overfilling',
      symptom: 'A tenant that is idle overnight can send 40,000 requests at once in the morning.',
      cause: 'Tokens keep accruing while idle, with no upper bound.',
      remedy: 'The bucket is capped at its burst size.',
      file: 'internal/limit/bucket.go',
      symbol: 'Refill',
      before:
        'func (b *Bucket) Refill(idle time.Duration) int {\n\treturn b.tokens + int(idle.Seconds())*b.rate\n}',
      after:
        'func (b *Bucket) Refill(idle time.Duration) int {\n\treturn min(b.burst, b.tokens+int(idle.Seconds())*b.rate)\n}',
      test: {
        name: 'refill stops at burst',
        call: 'bucket.Refill(time.Hour)',
        expected: '100',
        actual: '36000',
      },
    },
    {
      subject: '/api matching /api-docs',
      title: 'Match route prefixes on path segments',
      symptom: 'Requests for `/api-docs` are sent to the `/api` upstream and get a 404.',
      cause: 'Prefixes are compared as plain strings, not as whole path segments.',
      remedy: 'A prefix must end at a slash or at the end of the path.',
      file: 'internal/route/match.go',
      symbol: 'Matches',
      before: 'func Matches(prefix, path string) bool {\n\treturn strings.HasPrefix(path, prefix)\n}',
      after:
        'func Matches(prefix, path string) bool {\n\treturn path == prefix || strings.HasPrefix(path, prefix+"/")\n}',
      test: {
        name: 'prefix ends at a segment',
        call: 'Matches("/api", "/api-docs")',
        expected: 'false',
        actual: 'true',
      },
    },
    {
      subject: 'mangled IPv6 client addresses',
      title: 'Parse IPv6 client addresses correctly',
      symptom: 'All IPv6 clients show up as `[2001` in the access log and share one rate limit.',
      cause: 'The address is cut at its first colon.',
      remedy: 'The address is parsed with `netip`.',
      file: 'internal/proxy/client.go',
      symbol: 'ClientIP',
      before: 'func ClientIP(remote string) string {\n\treturn strings.Split(remote, ":")[0]\n}',
      after:
        'func ClientIP(remote string) string {\n\taddr, _ := netip.ParseAddrPort(remote)\n\treturn addr.Addr().String()\n}',
      test: {
        name: 'client ip handles v6',
        call: 'ClientIP("[2001:db8::1]:443")',
        expected: '"2001:db8::1"',
        actual: '"[2001"',
      },
    },
    {
      subject: '502s during rolling deploys',
      title: 'Take draining upstreams out of rotation',
      symptom: 'Every rolling deploy causes about ten seconds of 502s.',
      cause: 'A draining upstream still passes its health check, so it keeps getting requests.',
      remedy: 'Draining upstreams no longer count as ready.',
      file: 'internal/route/health.go',
      symbol: 'Ready',
      before: 'func (u *Upstream) Ready() bool {\n\treturn u.healthy.Load()\n}',
      after: 'func (u *Upstream) Ready() bool {\n\treturn u.healthy.Load() && !u.draining.Load()\n}',
      test: { name: 'draining is not ready', call: 'draining.Ready()', expected: 'false', actual: 'true' },
    },
  ],
};
