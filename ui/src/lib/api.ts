/** The line to Rust: commands, their errors, and events. */
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { onMount } from 'svelte';
import type { ErrorCode } from '@/wire/ErrorCode';

/** Core's error, or a fault of the window's own. */
export interface Failure {
  code: ErrorCode | 'fault';
  message: string;
}

/** Runs a Rust command. Argument names are camelCase here and snake_case there. */
export function call<T = void>(command: string, args?: Record<string, unknown>): Promise<T> {
  return invoke<T>(command, args);
}

/** Whatever was thrown, as a code to branch on and a message to show. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Error) return { code: 'fault', message: thrown.message };
  if (typeof thrown === 'object' && thrown !== null && 'code' in thrown) return thrown as Failure;
  return { code: 'fault', message: String(thrown) };
}

/** Handles an event from Rust for as long as the calling component is mounted. */
export function useEvent<T>(name: string, handle: (payload: T) => unknown): void {
  onMount(() => {
    const listening = listen<T>(name, (event) => handle(event.payload));
    return () => void listening.then((stop) => stop());
  });
}
