/** The popup's line to the background. */
import type { Actions } from './actions';

export async function ask<N extends keyof Actions>(
  action: N,
  ...args: Parameters<Actions[N]>
): Promise<Awaited<ReturnType<Actions[N]>>> {
  const { answer, error } = await chrome.runtime.sendMessage({ action, args });
  if (error) throw new Error(error);
  return answer;
}
