<!-- @component A checkbox with its label, and an optional line of explanation. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), disabled = false, onchange }: Props = $props();
</script>

<label>
  <input
    type="checkbox"
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  <span>
    {label}
    {#if hint}<span class="hint small faint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    gap: var(--space-2);
    user-select: none;
  }
  input {
    flex: none;
    width: 15px;
    height: 15px;
    margin-top: 2px;
  }
  .hint {
    display: block;
  }
</style>
