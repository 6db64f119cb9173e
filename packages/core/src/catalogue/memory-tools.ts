import { defineTool, field, lines } from "./define.js";
import { defineEdit, replacement } from "./edit-tools.js";

export const list_memories = defineTool({
  access: "read",
  description: "List the project's saved notes.",
  input: { topic: field.optionalText },
  render: ({ memories }: { memories: string[] }) => lines(memories) || "No memories.",
});

export const read_memory = defineTool({
  access: "read",
  description: "Read a saved note.",
  input: { memory_name: field.name },
  render: ({ name, content }: { name: string; content: string }) => content || `Memory ${name} is empty.`,
});

export const write_memory = defineEdit("Save a Markdown note about the project for later sessions.", {
  memory_name: field.name,
  content: field.text,
  max_chars: field.number,
});

export const edit_memory = defineEdit("Replace text in a saved note.", {
  memory_name: field.name,
  ...replacement,
  allow_multiple_occurrences: field.flag,
});

export const rename_memory = defineEdit("Rename a saved note.", {
  old_name: field.name,
  new_name: field.name,
});

export const delete_memory = defineEdit("Delete a saved note.", { memory_name: field.name });
