import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Should markup from a transcript ever reach the page, it can run nothing and send nothing out. */
export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    // Styles that a script sets through `element.style` are not subject to this.
    styleSrc: SELF,
    imgSrc: [...SELF, 'data:'],
    fontSrc: SELF,
    connectSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: 'DENY',
  // Under `no-referrer`, a browser may send `Origin: null` with the page's own requests.
  referrerPolicy: 'same-origin',
  // TLS is the business of a proxy, which knows what else its domain serves.
  strictTransportSecurity: false,
});
