<!-- @component Under Sources in the sidebar: import, export, and whatever needs the owner. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Send from '@lucide/svelte/icons/send';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Upload from '@lucide/svelte/icons/upload';
  import SidebarItem from '@/components/SidebarItem.svelte';
  import { transfer } from '@/features/transfer/dialogs.svelte';
  import { navigate } from '@/lib/navigation.svelte';
  import { reviewInbox, sources } from './sourceList.svelte';
</script>

<div role="group" aria-label="In and out">
  {#if sources.overview?.new}
    <SidebarItem
      quiet
      label="Inbox"
      icon={Inbox}
      count={sources.overview.new}
      onclick={reviewInbox}
    />
  {/if}
  {#if sources.waiting > 0}
    <SidebarItem
      quiet
      label="To send"
      icon={Send}
      count={sources.waiting}
      onclick={() => (sources.task = { kind: 'send' })}
    />
  {/if}
  {#if sources.troubled > 0}
    <SidebarItem
      quiet
      label="Could not sync"
      icon={TriangleAlert}
      onclick={() => navigate('sources')}
    />
  {/if}
  <SidebarItem
    quiet
    label="Import…"
    icon={Download}
    onclick={() => transfer.start({ kind: 'choose' })}
  />
  <SidebarItem quiet label="Export…" icon={Upload} onclick={() => transfer.export()} />
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 1px;
    margin-bottom: var(--space-2);
  }
</style>
