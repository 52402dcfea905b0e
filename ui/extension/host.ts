/** The line to `tagloom`, which the browser starts. It stays open, since a start costs 200 ms. */
import type { CoreError } from '@/wire/CoreError';
import type { Requests } from '@/wire/Requests';

const HOST = 'tagloom';

export type HostRequests = Pick<Requests, Extract<keyof Requests, `browser_${string}`>>;
type Reply = { id: number; answer?: unknown; error?: CoreError };

const awaited = new Map<number, PromiseWithResolvers<unknown>>();
let port: chrome.runtime.Port | undefined;
let sent = 0;

export function call<N extends keyof HostRequests>(
  request: N,
  args: Parameters<HostRequests[N]>[0],
): Promise<ReturnType<HostRequests[N]>> {
  const [id, reply] = [++sent, Promise.withResolvers<unknown>()];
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

const UNREACHABLE =
  'This browser cannot reach Tagloom. Set up the extension in Tagloom’s Settings, or run ' +
  '“tagloom extension install”. A Snap or Flatpak browser may not start programs outside its ' +
  'sandbox: there, use the bookmarklet from Settings.';
