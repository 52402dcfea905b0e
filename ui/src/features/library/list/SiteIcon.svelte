<!-- @component The icon that came with a page, or else its site's initial in a colour of its own. -->
<script lang="ts">
  let { host, icon }: { host: string; icon: string | undefined } = $props();

  let unreadable = $state<string>();

  /** `docs.example.org` and `example.co.uk` go by `example`. */
  const name = $derived(
    host
      .replace(/(\.(com?|org|net|ac|gov|ne|or))?\.\w+$/, '')
      .split('.')
      .at(-1),
  );
  const hue = $derived([...(name ?? '')].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 360, 7));
</script>

{#if icon && icon !== unreadable}
  <span class="icon"><img src={icon} alt="" onerror={() => (unreadable = icon)} /></span>
{:else}
  <span class="initial" aria-hidden="true" data-initial={name?.[0] ?? '·'} style:--hue={hue}></span>
{/if}

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: var(--radius);
  }
  .icon {
    background: var(--icon-ground);
  }
  img {
    width: 16px;
    height: 16px;
    object-fit: contain;
  }
  .initial {
    background: light-dark(hsl(var(--hue) 60% 93%), hsl(var(--hue) 24% 21%));
    color: light-dark(hsl(var(--hue) 45% 32%), hsl(var(--hue) 55% 78%));
    font-weight: 600;
    text-transform: uppercase;
  }
  .initial::before {
    content: attr(data-initial);
  }
</style>
