/** Replaces again until nothing changes, so that a pattern for innermost brackets takes nested ones from the inside. */
export function replaceNested(
  text: string,
  innermost: RegExp,
  replacement: (match: string) => string = () => "",
): string {
  let [last, next] = ["", text];
  while (last !== next) [last, next] = [next, next.replace(innermost, replacement)];
  return next;
}
