<!-- @component Keywords for pasted text or a web address, ready to copy. -->
<script lang="ts">
  import Button from '@/components/Button.svelte';
  import Field from '@/components/Field.svelte';
  import Notice from '@/components/Notice.svelte';
  import { call, failureOf } from '@/lib/api';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import type { SiteDraft } from '@/wire/SiteDraft';
  import DraftKeywords from './DraftKeywords.svelte';

  let { learnsFromSite }: { learnsFromSite: boolean } = $props();

  let source = $state('');
  let busy = $state(false);
  let draft = $state.raw<SiteDraft>();
  let problem = $state<string>();

  async function find(): Promise<void> {
    if (busy || !source.trim()) return;
    busy = true;
    try {
      [draft, problem] = [await call('site_draft', { source }), undefined];
    } catch (thrown) {
      [draft, problem] = [undefined, failureOf(thrown).message];
    }
    busy = false;
  }

  useShortcuts('Site', [
    { keys: 'mod+Enter', label: 'Find keywords', whileTyping: true, run: find },
  ]);
</script>

<div class="draft">
  <div class="stack">
    <Field
      label="Text, Markdown, HTML or a web address"
      hint="Text stays on this computer. An address is fetched, so its site sees the visit."
    >
      <textarea bind:value={source} rows="16" spellcheck="false"></textarea>
    </Field>
    <div class="row">
      <Button variant="primary" keys="mod+Enter" disabled={busy || !source.trim()} onclick={find}>
        {busy ? 'Finding…' : 'Find keywords'}
      </Button>
      {#if learnsFromSite}<span class="small faint">In the words of the open site</span>{/if}
    </div>
    {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  </div>
  {#if draft}
    {#key draft}<DraftKeywords {draft} />{/key}
  {:else}
    <p class="waiting faint">Keywords appear here, ready to copy.</p>
  {/if}
</div>

<style>
  .draft {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(340px, 1fr));
    align-content: start;
    gap: var(--space-6);
    padding: var(--space-5);
    overflow-y: auto;
  }
  textarea {
    height: auto;
    resize: vertical;
  }
  .waiting {
    place-self: center;
  }
</style>
