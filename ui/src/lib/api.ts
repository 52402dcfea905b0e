/** The line to Rust: requests, their errors, and events. Their types are generated from it. */
import { invoke } from '@tauri-apps/api/core';
import { listen, type UnlistenFn } from '@tauri-apps/api/event';
import { onMount } from 'svelte';
import type { AppEvent } from '@/wire/AppEvent';
import type { ErrorCode } from '@/wire/ErrorCode';
import type { Requests } from '@/wire/Requests';

/** Core's error, or a fault of the window's own. */
export interface Failure {
  code: ErrorCode | 'fault';
  message: string;
}

export type Answer<N extends keyof Requests> = ReturnType<Requests[N]>;

export function call<N extends keyof Requests>(
  name: N,
  ...[args]: Parameters<Requests[N]>
): Promise<Answer<N>> {
  return invoke('request', { name, args: args ?? {} });
}

/** Whatever was thrown, as a code to branch on and a message to show. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Error) return { code: 'fault', message: thrown.message };
  if (typeof thrown === 'object' && thrown !== null && 'code' in thrown) return thrown as Failure;
  return { code: 'fault', message: String(thrown) };
}

type EventName = AppEvent['name'];
type Payload<N> = Extract<AppEvent, { name: N }> extends { payload: infer P } ? P : undefined;

export function onEvent<N extends EventName>(
  name: N,
  handle: (payload: Payload<N>) => unknown,
): Promise<UnlistenFn> {
  return listen<{ name: EventName; payload: Payload<N> }>('tagloom', ({ payload: event }) => {
    if (event.name === name) handle(event.payload);
  });
}

/** Keeps a listener for as long as the calling component is mounted. */
export function useListener(start: () => Promise<UnlistenFn>): void {
  onMount(() => {
    const listening = start();
    return () => void listening.then((stop) => stop());
  });
}

export function useEvent<N extends EventName>(
  name: N,
  handle: (payload: Payload<N>) => unknown,
): void {
  useListener(() => onEvent(name, handle));
}
