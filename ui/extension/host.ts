/** The line to `tagloom`, which the browser starts on demand and which ends when the line does. */
import type { CoreError } from '@/wire/CoreError';
import type { Requests } from '@/wire/Requests';

const HOST = 'tagloom';
const IDLE_MS = 120_000;

export type HostRequests = Pick<Requests, Extract<keyof Requests, `browser_${string}`>>;
type Reply = { id: number; answer?: unknown; error?: CoreError };

const awaited = new Map<number, PromiseWithResolvers<unknown>>();
let port: chrome.runtime.Port | undefined;
let sent = 0;
let idle: ReturnType<typeof setTimeout> | undefined;

export function call<N extends keyof HostRequests>(
  request: N,
  args: Parameters<HostRequests[N]>[0],
): Promise<ReturnType<HostRequests[N]>> {
  const [id, reply] = [++sent, Promise.withResolvers<unknown>()];
  clearTimeout(idle);
  awaited.set(id, reply);
  (port ??= connect()).postMessage({ id, request, arguments: args });
  return reply.promise as Promise<ReturnType<HostRequests[N]>>;
}

function connect(): chrome.runtime.Port {
  const opened = chrome.runtime.connectNative(HOST);
  opened.onMessage.addListener(({ id, answer, error }: Reply) => {
    if (error) awaited.get(id)?.reject(new Error(error.message));
    else awaited.get(id)?.resolve(answer);
    awaited.delete(id);
    if (awaited.size === 0) idle = setTimeout(hangUp, IDLE_MS);
  });
  opened.onDisconnect.addListener(() => {
    // Reading it tells Chromium that the error is dealt with.
    void chrome.runtime.lastError;
    port = undefined;
    for (const { reject } of awaited.values()) reject(new Error(UNREACHABLE));
    awaited.clear();
  });
  return opened;
}

function hangUp(): void {
  port?.disconnect();
  port = undefined;
}

const UNREACHABLE =
  'This browser cannot reach Tagloom. Set up the extension in Tagloom’s Settings, or run ' +
  '“tagloom extension install”. A Snap or Flatpak browser may not start programs outside its ' +
  'sandbox: there, use the bookmarklet from Settings.';
