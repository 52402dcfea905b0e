<!-- @component A site's initial in a colour of its own. Real icons would have to be downloaded. -->
<script lang="ts">
  let { host }: { host: string } = $props();

  /** `docs.example.org` and `example.co.uk` go by `example`. */
  const name = $derived(
    host
      .replace(/(\.(com?|org|net|ac|gov|ne|or))?\.\w+$/, '')
      .split('.')
      .at(-1),
  );
  const hue = $derived([...(name ?? '')].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 360, 7));
</script>

<span aria-hidden="true" data-initial={name?.[0] ?? '·'} style:--hue={hue}></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: var(--radius);
    background: light-dark(hsl(var(--hue) 60% 93%), hsl(var(--hue) 24% 21%));
    color: light-dark(hsl(var(--hue) 45% 32%), hsl(var(--hue) 55% 78%));
    font-weight: 600;
    text-transform: uppercase;
  }
  span::before {
    content: attr(data-initial);
  }
</style>
