/** Finding elements as a user does: by what they say. These functions run in the page. */

/** The visible control with this label or text, inside the top dialog if one is open. */
export function findControl(name, within) {
  const scope = within
    ? document.querySelector(within)
    : ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document);
  const controls = 'button, input, textarea, select, summary, [role=option], [role=listbox]';
  const tidy = (text) => (text ?? '').replace(/\s+/g, ' ').trim();
  const namesOf = (control) =>
    [control.ariaLabel, control.innerText, control.labels?.[0]?.innerText].map(tidy);
  const usable = [...(scope?.querySelectorAll(controls) ?? [])].filter(
    (control) => control.checkVisibility() && !control.disabled,
  );
  return (
    usable.find((control) => namesOf(control).includes(name)) ??
    usable.find((control) => namesOf(control).some((text) => text.startsWith(name)))
  );
}

export function textsOf(selector) {
  return [...document.querySelectorAll(selector)].map((element) =>
    element.innerText.replace(/\s+/g, ' ').trim(),
  );
}

/** Resolves once the page has stopped changing, or after a second if it never does. */
export function stillness() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, 150);
    const observer = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 150);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => resolve(observer.disconnect()), 1000);
  });
}
