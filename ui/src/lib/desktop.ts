/** What the window asks of the desktop: the browser, the clipboard and file dialogs. */
import type { FileDialog } from '@/wire/FileDialog';
import { call } from './api';
import { attempt, toast } from './toasts.svelte';

/** Opens a web address in the browser. Any other kind of address is refused with a message. */
export async function openInBrowser(url: string): Promise<void> {
  await attempt(() => call('desktop_open_url', { url }));
}

export async function copyText(text: string): Promise<void> {
  await attempt(async () => {
    await navigator.clipboard.writeText(text);
    toast('Copied');
  });
}

/** Gives no paths if the user cancels. */
export function pickFiles(dialog: FileDialog): Promise<string[]> {
  return call('desktop_pick_files', { dialog });
}

export function pickFolder(dialog: FileDialog): Promise<string | null> {
  return call('desktop_pick_folder', { dialog });
}

export function pickSavePath(dialog: FileDialog): Promise<string | null> {
  return call('desktop_pick_save_path', { dialog });
}
