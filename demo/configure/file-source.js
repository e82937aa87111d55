/** Calls `open` with each file that is picked, or dropped anywhere on the page. */
export function onFile(open) {
  const input = document.querySelector('#file');
  input.addEventListener('change', () => {
    if (input.files[0]) open(input.files[0]);
    input.value = ''; // Or the same file, once mended, could not be picked again.
  });

  for (const type of ['dragover', 'dragleave', 'drop']) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') open(event.dataTransfer.files[0]);
    });
  }
}

/** A hidden search on a file, in `parent`. Rejects with the search's own message if it cannot read the file. */
export async function searchOn(file, parent, schema) {
  const search = Object.assign(document.createElement('pref-search'), {
    src: URL.createObjectURL(file),
    schema,
    hidden: true,
  });
  try {
    await new Promise((resolve, reject) => {
      search.addEventListener('pref-change', resolve, { once: true });
      search.addEventListener('pref-error', ({ detail }) => reject(detail), { once: true });
      parent.append(search);
    });
    if (search.info.size === 0) throw new Error(`"${file.name}" has no items. Export the catalog again.`);
    return search;
  } catch (cause) {
    discard(search);
    throw new Error(readable(cause.message, search, file), { cause });
  }
}

/** The file's own name, in place of the address that the search was given for it. */
export const readable = (message, search, file) => message.replaceAll(`at "${search.src}"`, () => `"${file.name}"`);

export function discard(search) {
  search.remove();
  URL.revokeObjectURL(search.src);
}
