// Opens each entry of the paste page's draft, and reports what its form left out and what it would save.
async (entries) => {
  const drawn = () => new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
  const leaves = (data, path) =>
    typeof data === "object" ? Object.entries(data).flatMap(([key, each]) => leaves(each, [...path, key])) : [path.join(".")];
  const undrawn = [];
  for (const [section, key, data] of entries) {
    document.querySelector(`[data-edit="${section}.${key}"]`).click();
    await drawn();
    const controls = [...document.querySelectorAll("#form [data-path]")];
    const shows = (leaf) =>
      controls.some(({ dataset: { path, whole } }) => path.split(":")[0] === leaf || (whole && leaf.startsWith(path)));
    undrawn.push(...leaves(data, [section, key]).filter((leaf) => !/\.(effect|patch)$/.test(leaf) && !shows(leaf)));
    // Each control then enters again whatever it is showing.
    for (const control of controls) {
      if (control.matches("textarea, select, input")) control.dispatchEvent(new Event("input"));
    }
    document.querySelector("#form .notice button").click();
    await drawn();
  }
  const { work } = JSON.parse(localStorage.getItem(`kayfabe:paste:${document.body.dataset.room}`));
  return { saved: work.content, undrawn };
}
