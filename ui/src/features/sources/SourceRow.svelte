<!-- @component One source: its last look, what waits for it, any trouble, and its settings. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Globe from '@lucide/svelte/icons/globe';
  import Server from '@lucide/svelte/icons/server';
  import Button from '@/components/Button.svelte';
  import Checkbox from '@/components/Checkbox.svelte';
  import Notice from '@/components/Notice.svelte';
  import { transfer } from '@/features/transfer/dialogs.svelte';
  import { call } from '@/lib/api';
  import { formatDateTime, formatNumber, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { attempt } from '@/lib/toasts.svelte';
  import type { SourceStanding } from '@/wire/SourceStanding';
  import { isService, sources } from './sourceList.svelte';

  let { source }: { source: SourceStanding } = $props();
  const { id, kind, name, location, last_look, trouble } = $derived(source);

  const Icon = $derived(isService(kind) ? Server : kind === 'export' ? FileText : Globe);
  const facts = $derived(
    [
      plural(source.pages, 'page'),
      last_look && `${kind === 'export' ? 'imported' : 'read'} ${formatDateTime(last_look)}`,
      source.waiting > 0 && `${formatNumber(source.waiting)} to send`,
      kind === 'browser' && 'only read, never written',
    ].filter(Boolean),
  );

  function sendAtOnce(atOnce: boolean): unknown {
    return attempt(() => call('sources_set_send_at_once', { source: id, atOnce }));
  }

  function remove(): unknown {
    const said = `No longer following ${name}. Its pages stay.`;
    return change(() => call('sources_remove', { source: id }), said);
  }
</script>

<li class="stack" data-source={name}>
  <div class="row">
    <Icon size={18} />
    <div class="grow text">
      <div class="row" title={location}>
        <strong class="truncate">{name}</strong>
        {#if kind === 'export' || isService(kind)}<span class="faint truncate">
            {location}
          </span>{/if}
      </div>
      <div class="small soft">{facts.join(' · ')}</div>
    </div>
    {#if isService(kind)}
      <Button
        size="small"
        onclick={() => (sources.task = { kind: 'connect', service: kind, address: location })}
      >
        New token…
      </Button>
    {:else if kind === 'export'}
      <Button size="small" onclick={() => transfer.pickFiles()}>Import a newer one…</Button>
    {/if}
    <Button size="small" variant="ghost" label="Remove {name}" onclick={remove}>Remove</Button>
  </div>
  {#if trouble}<Notice tone="bad">{trouble}</Notice>{/if}
  {#if isService(kind)}
    <div class="setting">
      <Checkbox
        label="Send my changes at once"
        hint="Tags given automatically or in bulk still wait until you have seen them."
        checked={source.send_at_once}
        onchange={sendAtOnce}
      />
    </div>
  {/if}
</li>

<style>
  li {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .text {
    min-width: 0;
    margin-left: var(--space-1);
  }
  .setting {
    margin-left: calc(18px + var(--space-3));
  }
</style>
