<!-- @component The rules, with the pages that each has tagged and has yet to. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Workflow from '@lucide/svelte/icons/workflow';
  import type { Snippet } from 'svelte';
  import Button from '@/components/Button.svelte';
  import EmptyState from '@/components/EmptyState.svelte';
  import ErrorState from '@/components/ErrorState.svelte';
  import Menu, { type MenuItem } from '@/components/Menu.svelte';
  import Screen from '@/components/Screen.svelte';
  import TagChip from '@/components/TagChip.svelte';
  import { call } from '@/lib/api';
  import { formatNumber, plural } from '@/lib/format';
  import { change } from '@/lib/history';
  import { showSearch } from '@/lib/navigation.svelte';
  import { live } from '@/lib/query.svelte';
  import { useShortcuts } from '@/lib/shortcuts.svelte';
  import { tagQuery } from '@/lib/tags';
  import type { SavedRule } from '@/wire/SavedRule';
  import RuleDialog from './RuleDialog.svelte';
  import { FIELDS } from './ruleFields';

  let { beside }: { beside: Snippet } = $props();
  const rules = live(() => call('vocabulary_rules'));
  let editing = $state.raw<{ saved?: SavedRule }>();

  const add = (): unknown => (editing = {});
  useShortcuts('Rules', [{ keys: 'a', label: 'Add a rule', run: add }]);

  function apply(ids: number[]): Promise<unknown> {
    return change(
      () => call('vocabulary_apply_rules', { ids }),
      (given) => `Gave ${plural(given, 'tag')}`,
    );
  }

  function remove({ id }: SavedRule, untag: boolean): Promise<unknown> {
    return change(
      () => call('vocabulary_remove_rule', { id, untag }),
      (removed) => `Removed the rule${untag ? ` and ${plural(removed, 'tag')}` : ''}`,
    );
  }

  function menuOf(saved: SavedRule): MenuItem[] {
    return [
      { label: 'Edit', run: () => (editing = { saved }) },
      { label: 'Remove the rule', danger: true, run: () => remove(saved, false) },
      { label: 'Remove it and the tags it gave', danger: true, run: () => remove(saved, true) },
    ];
  }
</script>

<Screen title="Tags" {beside}>
  {#snippet actions()}
    {#if (rules.value ?? []).filter((rule) => rule.waiting > 0).length > 1}
      <Button onclick={() => apply([])}>Apply all</Button>
    {/if}
    {#if rules.value?.length}
      <Button variant="primary" icon={Plus} keys="a" onclick={add}>Add a rule</Button>
    {/if}
  {/snippet}
  {#if rules.error}
    <ErrorState error={rules.error} onretry={rules.reload} />
  {:else if rules.value?.length}
    <p class="soft">
      Rules tag pages as they are added or imported. They never give a page a tag that you rejected
      for it.
    </p>
    <table>
      <thead>
        <tr>
          <th>When</th>
          <th>Tag</th>
          <th colspan="2">Matching pages</th>
        </tr>
      </thead>
      <tbody>
        {#each rules.value as rule (rule.id)}
          <tr>
            <td class="when">
              <span class="soft">{FIELDS[rule.field].label}</span>
              <strong><bdi>{rule.pattern}</bdi></strong>
            </td>
            <td><TagChip tag={rule.tag} onclick={() => showSearch(tagQuery(rule.tag))} /></td>
            <td class="soft number">
              {formatNumber(rule.tagged)} tagged{rule.rejected
                ? `, ${formatNumber(rule.rejected)} rejected`
                : ''}
            </td>
            <td>
              <div class="row end">
                {#if rule.waiting}
                  <Button size="small" onclick={() => apply([rule.id])}>
                    Tag {formatNumber(rule.waiting)} more
                  </Button>
                {/if}
                <Menu
                  variant="ghost"
                  size="small"
                  label="More for {rule.pattern}"
                  items={menuOf(rule)}
                />
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if rules.value}
    <EmptyState
      icon={Workflow}
      title="No rules yet"
      message="A rule gives a tag to every page from a host, under a path, with words in its title, or in a folder."
    >
      <Button variant="primary" icon={Plus} keys="a" onclick={add}>Add a rule</Button>
    </EmptyState>
  {/if}
</Screen>

{#if editing}
  <RuleDialog saved={editing.saved} onclose={() => (editing = undefined)} />
{/if}

<style>
  .when {
    overflow-wrap: anywhere;
  }
  .end {
    justify-content: flex-end;
  }
</style>
