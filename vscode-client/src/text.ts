/** Keeps other people's text from being read as VS Code's markup. */

/** Notifications know no escapes, and run the `command:` links in them. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}

/** Quick picks and the status bar draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}
