import { serveSite } from '../support/serve.ts';

export const SITE = process.env.SITE ?? 'dist/app';
export const PORT = Number(process.env.PORT ?? 4187);

/** Serves the built site for as long as the tests run. */
export default async function serveForTests() {
  return (await serveSite(SITE, PORT)).stop;
}
