/** The search whose pages the owner is about to ask the chat model about. */
export const asking = $state<{ query?: string }>({});
