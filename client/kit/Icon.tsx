/** A symbol of static/icons.svg. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`${document.body.dataset.icons}#${name}`} />
    </svg>
  );
}
