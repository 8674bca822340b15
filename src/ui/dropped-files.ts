/** A file, or what stood in the way of reading it. The path runs from the folder that was dropped. */
export interface DroppedFile {
  path: string;
  open: () => Promise<File>;
}

export function chosenFile(file: File): DroppedFile {
  return { path: file.webkitRelativePath || file.name, open: async () => file };
}

/** A browser hands a folder's entries over a hundred at a time. */
async function entriesOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  return some.length === 0 ? [] : [...some, ...(await entriesOf(reader))];
}

async function filesIn(entry: FileSystemEntry): Promise<DroppedFile[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile)
    return [
      { path, open: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) },
    ];
  try {
    const entries = await entriesOf((entry as FileSystemDirectoryEntry).createReader());
    return (await Promise.all(entries.map(filesIn))).flat();
  } catch (error) {
    return [{ path, open: () => Promise.reject(error) }];
  }
}

/** Call it during the drop event, after which the items are gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<DroppedFile[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [chosenFile(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}
