export const HEIGHT_MESSAGE = 'moving-parts:height';

/** For the host's page. Without it, a frame keeps the height that it was given. */
export const RESIZING_SCRIPT = `<script>
addEventListener('message', (event) => {
  if (event.data?.type !== '${HEIGHT_MESSAGE}') return;
  for (const frame of document.querySelectorAll('iframe'))
    if (frame.contentWindow === event.source) frame.height = event.data.height;
});
</script>`;
