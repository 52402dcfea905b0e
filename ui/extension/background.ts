/** Listens to the browser. It sleeps, and `tagloom` with it, while nothing happens. */
import { actions, type Actions } from './actions';
import { open, suggestions } from './omnibox';

/** An import in the browser raises an event for each bookmark. */
const QUIET_MS = 300;
/** Firefox raises no event for tags, and Tagloom may have been away. */
const MINUTES_BETWEEN_LOOKS = 5;

let due: ReturnType<typeof setTimeout> | undefined;

function syncSoon(): void {
  clearTimeout(due);
  // The popup says what the trouble is.
  const flag = (): unknown => chrome.action.setBadgeText({ text: '!' });
  due = setTimeout(() => actions.standing().catch(flag), QUIET_MS);
}

function start(): void {
  void chrome.alarms.create({ periodInMinutes: MINUTES_BETWEEN_LOOKS });
  syncSoon();
}

const { onCreated, onChanged, onMoved, onRemoved } = chrome.bookmarks;
for (const event of [onCreated, onChanged, onMoved, onRemoved, chrome.alarms.onAlarm]) {
  event.addListener(syncSoon);
}
chrome.runtime.onInstalled.addListener(start);
chrome.runtime.onStartup.addListener(start);

chrome.runtime.onMessage.addListener(
  ({ action, args }: { action: keyof Actions; args: never[] }, sender, reply) => {
    if (sender.url !== chrome.runtime.getURL('popup.html')) return false;
    (actions[action] as (...args: never[]) => Promise<unknown>)(...args).then(
      (answer) => reply({ answer }),
      ({ message }: Error) => reply({ error: message }),
    );
    return true;
  },
);

chrome.omnibox.setDefaultSuggestion({ description: 'Search Tagloom' });
chrome.omnibox.onInputChanged.addListener((query, suggest) => {
  suggestions(query).then(suggest, () => suggest([]));
});
chrome.omnibox.onInputEntered.addListener((text, disposition) => void open(text, disposition));
