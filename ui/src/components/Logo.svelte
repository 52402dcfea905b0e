<!-- @component The app's icon. -->
<script lang="ts">
  import icon from '../../../src-tauri/icons/icon.svg';

  let { size }: { size: number } = $props();
</script>

<img src={icon} width={size} height={size} alt="" draggable="false" />
